/** A panel's live board and the moves played on it. It is a still diagram until the engine has answered. */
import { type BoardOptions, type Input, LiveBoard } from "../board/board";
import { type BoardView, type Layer, layerOf, pointOf } from "../board/types";
import { zoomButton } from "../board/zoom";
import { ask, type GameRecord } from "../engine/client";
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import { studyLink } from "../study/links";
import type { Panel } from "./panel";
import type { Shown, Situation } from "./script";
import { Tree } from "./tree";

const PAUSE_MS = 550;
/** A long line speeds up after its first moves. */
const HURRIED_PAUSE_MS = 220;
const UNHURRIED_MOVES = 4;

export class PanelBoard {
  readonly live: LiveBoard;
  private readonly host = element("div");
  private readonly start: GameRecord;
  /** The marks of the moves since the learner last chose one. Their comments are on show. */
  private marks: string[][] = [];

  constructor(
    private readonly panel: Panel,
    handlers: Omit<BoardOptions, "label" | "say"> = {},
  ) {
    if (!panel.script.record) throw new Error("this panel has no board");
    this.start = panel.script.record;
    const label = t("lesson.board", { task: panel.prompt });
    const onAction = (action: string): void => {
      this.marks = [];
      handlers.onAction?.(action);
    };
    this.live = new LiveBoard(this.host, { ...handlers, onAction, label, say: (text) => panel.remark(text) });
    this.live.setInput("look");
  }

  /** The actions since the start. */
  get played(): string[] {
    return this.panel.played;
  }

  get situation(): Situation {
    return this.situationAfter(this.played);
  }

  private situationAfter(played: string[]): Situation {
    const actions = [...this.start.actions, ...played];
    return { record: { ...this.start, actions, cursor: actions.length }, from: this.start.actions.length };
  }

  get view(): BoardView | undefined {
    return this.live.view;
  }

  setInput(input: Input): void {
    this.live.setInput(input);
  }

  /** Shows the position after some actions, without any hints or numbers. */
  async goTo(played: string[], signal: AbortSignal | undefined, animate = false): Promise<Shown> {
    const { look, lines } = this.panel.script;
    const added = new Tree(lines).marks(played);
    this.marks = animate ? [...withoutLabelsOf(added, this.marks), ...added] : [];
    const request = {
      ...this.situationAfter(played),
      ...(look && { look: { ...look, notes: withoutLabelsOf(this.marks, look.notes) } }),
      marks: { notes: this.marks },
      drawn: this.live.shape,
    };
    const shown = await ask("lessonBoard", request, signal && { signal });
    this.panel.played = played;
    this.mark(undefined);
    this.live.show(shown.board, { played: animate });
    if (!this.host.isConnected) this.replaceDiagram();
    return shown;
  }

  /** A screen reader still gets the whole position in words, as it did from the diagram. */
  private replaceDiagram(): void {
    const place = find(".panel-board", this.panel.root);
    const description = place.querySelector("svg")?.getAttribute("aria-label") ?? place.dataset.description ?? "";
    place.replaceChildren(element("p", { class: "visually-hidden" }, description), this.host);
    place.classList.add("live");
    this.offerStudy();
    const zoom = zoomButton(this.host);
    if (zoom) find(".panel-buttons", this.panel.root).append(zoom);
  }

  /** The study board can give the answer away, so going there before an exercise is solved counts as a hint. */
  private offerStudy(): void {
    const link = studyLink(() => ({ ...this.situation, look: this.panel.script.look }), "study-link");
    if (!link || this.panel.root.closest(".study-dialog")) return;
    for (const event of ["click", "auxclick"]) link.addEventListener(event, () => this.panel.noteHelp());
    find(".panel-task", this.panel.root).append(link);
  }

  play(action: string, signal: AbortSignal): Promise<Shown> {
    return this.goTo([...this.played, action], signal, true);
  }

  /** Plays actions one by one, numbering them if there are several, and calls `each` after each. */
  async playOut(actions: string[], signal: AbortSignal, each?: () => void): Promise<void> {
    const first = this.played.length;
    for (const [index, action] of actions.entries()) {
      await pause(signal, index < UNHURRIED_MOVES ? PAUSE_MS : HURRIED_PAUSE_MS);
      await this.play(action, signal);
      if (actions.length > 1) this.number(first);
      each?.();
    }
  }

  /** Numbers the actions from an index on. Captured stones lose their numbers, and marked ones keep their marks. */
  number(first = 0): void {
    this.mark(this.numbers(first));
  }

  numbers(first: number): Layer {
    const numbers: Layer = {};
    for (const [index, action] of this.played.slice(first).entries()) {
      const point = pointOf(action);
      if (this.marks.some(([marked]) => marked === point)) continue;
      if (action !== point || this.live.stoneAt(point)) numbers[point] = { label: String(index + 1) };
    }
    return numbers;
  }

  /** Lays marks over the board until the position changes. */
  mark(layer: Layer | undefined): void {
    this.live.setLayer("lesson", layer);
  }

  /** Rings an action's point, and returns the words for it. */
  pointOut(action: string): string {
    if (action === "pass") return t("lesson.hint.pass");
    const point = pointOf(action);
    this.mark(layerOf("hint", [point]));
    return t(action === point ? "lesson.hint.point" : "lesson.hint.flip", { point });
  }
}

/** Returns the older notes without the labels that the newer ones use, so that a letter names one point. */
function withoutLabelsOf(newer: string[][], older: string[][]): string[][] {
  return older.map(([point = "", shape = "", label = "", classes = ""]) => {
    const reused = newer.some((note) => note[2] === label);
    return [point, shape, reused ? "" : label, classes];
  });
}

/** Waits long enough for a move to be seen, unless the visitor prefers less motion. */
export async function pause(signal: AbortSignal, milliseconds = PAUSE_MS): Promise<void> {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
  signal.throwIfAborted();
}
