/** The study that is open. Every change goes through here, one at a time and in the order asked for. */
import { ask, Refused } from "../engine/client";
import { describeFault } from "../files/files";
import { showNotice } from "../table/notices";
import { retrying } from "../table/retry";
import type { Origin } from "./lesson-file";
import type { Place, Shown, StudyEdit } from "./ops";
import { Outline } from "./outline";

/** How many characters of earlier texts are kept for Undo. */
const UNDO_BUDGET = 20_000_000;

/** What is stored of a study. */
export interface Work {
  /** Each game of the file, as SGF. */
  games: string[];
  /** The game and the node on show. */
  game: number;
  at: number;
  /** The name of the file that it came from, without its ending, or "". */
  name: string;
  origin?: Origin | undefined;
}

/** "step" moves through the tree, and "restyle" only draws the same node in another way. */
export type Change = "open" | "step" | "restyle" | "origin" | "undo" | StudyEdit["type"];

export type Listener = (shown: Shown, change: Change) => void;

export class Session {
  work: Work = { games: [], game: 0, at: 0, name: "" };
  shown: Shown | undefined;
  outline = new Outline([]);
  readonly style = { numbered: false, cropped: false };
  /** The shape of the board that is drawn. */
  drawnShape: () => string = () => "";
  private readonly listeners: Listener[] = [];
  private past: Work[] = [];
  private future: Work[] = [];
  private lastChange: Change = "open";
  private queue: Promise<unknown> = Promise.resolve();

  get place(): Place {
    return placeOf(this.work);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  subscribe(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Settles once all that has been asked for is done. */
  settled(): Promise<unknown> {
    return this.queue;
  }

  /** `accepted` is called once the engine has read the work, and before any listener hears of it. */
  open(work: Work, accepted: () => void): Promise<void> {
    return this.enqueue(async () => {
      const shown = await this.fetch(work);
      this.past = [];
      this.future = [];
      accepted();
      this.publish(work, shown, "open");
    });
  }

  edit(edit: StudyEdit): Promise<void> {
    return this.enqueue(async () => {
      const before = this.work;
      const shown = await this.fetch(before, edit);
      const { sgf = this.place.sgf } = shown;
      const isStillTyping = edit.type === "comment" && this.lastChange === "comment";
      if (sgf !== this.place.sgf && !isStillTyping) this.remember(before);
      const games = before.games.map((text, index) => (index === before.game ? sgf : text));
      this.publish({ ...before, games }, shown, edit.type);
    });
  }

  /** Goes to the node that `choose` picks, once the changes before it are made. */
  step(choose: (outline: Outline, at: number) => number | undefined): Promise<void> {
    return this.enqueue(async () => {
      const at = choose(this.outline, this.work.at);
      if (at !== undefined && at !== this.work.at) await this.show({ ...this.work, at }, "step");
    });
  }

  chooseGame(game: number): Promise<void> {
    return this.enqueue(() => this.show({ ...this.work, game, at: 0 }, "step"));
  }

  /** Notes the block that the study has been saved as. */
  setOrigin(origin: Origin): Promise<void> {
    return this.enqueue(() => this.show({ ...this.work, origin }, "origin"));
  }

  restyle(): Promise<void> {
    return this.enqueue(() => this.show(this.work, "restyle"));
  }

  undo(): Promise<void> {
    return this.enqueue(() => this.restore(this.past, this.future));
  }

  redo(): Promise<void> {
    return this.enqueue(() => this.restore(this.future, this.past));
  }

  private async restore(from: Work[], to: Work[]): Promise<void> {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    await this.show({ ...work, origin: this.work.origin }, "undo");
  }

  private remember(work: Work): void {
    const most = Math.ceil(UNDO_BUDGET / placeOf(work).sgf.length);
    this.past = [...this.past, work].slice(-most);
    this.future = [];
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      showNotice("file", { text: describeFault(error.fault) });
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private fetch(work: Work, edit?: StudyEdit): Promise<Shown> {
    const place = placeOf(work);
    const outline = edit !== undefined || place.sgf !== this.place.sgf;
    return retrying(() => ask("studyShow", { ...place, ...this.style, edit, outline, drawn: this.drawnShape() }));
  }

  private async show(work: Work, change: Change): Promise<void> {
    this.publish(work, await this.fetch(work), change);
  }

  private publish(work: Work, shown: Shown, change: Change): void {
    this.work = { ...work, at: shown.at };
    this.shown = shown;
    this.lastChange = change;
    if (shown.outline) this.outline = new Outline(shown.outline);
    for (const listener of this.listeners) listener(shown, change);
  }
}

function placeOf({ games, game, at }: Work): Place {
  return { sgf: games[game] ?? "", at };
}
