/** A board of the coach's own, over the table, so that studying never changes the game. */
import { announce, prepareAnnouncer } from "../board/announce";
import { type Input, LiveBoard } from "../board/board";
import type { Layer } from "../board/types";
import { ask, EngineUnavailable, type GameRecord, Refused } from "../engine/client";
import { button, element, showModal } from "../site/dom";
import { t } from "../site/messages";
import { studyLink } from "../study/links";

/** The record after some of its actions, and then some others. */
export function branch(record: GameRecord, kept: number, line: readonly string[] = []): GameRecord {
  const { dead, edits, players, ...rest } = record;
  const actions = [...record.actions.slice(0, kept), ...line];
  const earlier = edits?.filter((edit) => edit.before <= kept);
  return { ...rest, ...(earlier?.length ? { edits: earlier } : {}), actions, cursor: actions.length };
}

/** Waits for the engine's work, and says so if it fails. A cancelled job is no failure. */
export async function attempt(work: Promise<unknown>, say: (text: string) => void): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (error instanceof EngineUnavailable || error instanceof Refused) say(t("coach.failed"));
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

export class Study {
  readonly board: LiveBoard;
  /** Beside the board, or under it on a phone. */
  readonly side = element("div", { class: "study-side" });
  /** Hears a move on the board while its input is "play". */
  onAction: (action: string) => void = () => {};
  private readonly dialog = element("dialog", { class: "study", "aria-labelledby": "study-title" });
  private readonly stage = element("div", { class: "study-board" });
  private readonly life = new AbortController();
  private drawing = new AbortController();
  private shown: GameRecord | undefined;

  constructor(title: string) {
    const heading = element("h2", { id: "study-title" }, title);
    const close = button(t("coach.close"), () => this.close(), "button quiet study-close");
    this.board = new LiveBoard(this.stage, { label: t("table.board"), onAction: (action) => this.onAction(action) });
    // All outside a modal dialog is inert, and so would its live region be.
    const announcer = prepareAnnouncer();
    announcer.replaceChildren();
    const link = studyLink(() => this.shown && { record: this.shown }, "study-link");
    const head = element("div", { class: "study-head" }, heading, link ?? "", close);
    this.dialog.append(head, this.stage, this.side, announcer);
    this.dialog.addEventListener("close", () => {
      this.life.abort();
      announcer.replaceChildren();
      document.body.append(announcer);
    });
    showModal(this.dialog);
  }

  /** Aborts when the study is closed. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  close(): void {
    this.dialog.close();
  }

  hideBoard(): void {
    this.drawing.abort();
    this.dialog.classList.add("boardless");
  }

  /** Shows the position at a record's cursor, unless another is asked for first. */
  show(record: GameRecord, layer?: Layer, input: Input = "look"): Promise<void> {
    this.drawing.abort();
    this.drawing = new AbortController();
    this.shown = record;
    this.dialog.classList.remove("boardless");
    this.board.setInput("look");
    const asked = ask("position", { record, drawn: this.board.shape }, { signal: this.drawing.signal });
    const shown = asked.then(({ board }) => {
      this.board.show(board);
      this.board.setLayer("coach", layer);
      this.board.setInput(input);
      this.dialog.classList.toggle("playing", input === "play");
    });
    return attempt(
      shown,
      (text) => this.stage.querySelector(".board-message")?.replaceChildren(text) ?? announce(text),
    );
  }
}
