/** The frame around a lesson board: its feedback, its buttons and its state. */
import { announce } from "../board/announce";
import { practiceLink } from "../coach/link";
import { noteExercise, PRACTICE } from "../coach/schedule";
import { EngineUnavailable } from "../engine/client";
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import { currentRoute, type Deed, exerciseKey, recordDeed } from "./progress";
import type { Script, TextID } from "./script";

/** "failed" and "shown" wait for a retry. After a wrong tap or option the panel stays "ready". */
export type State = "ready" | "busy" | "solved" | "failed" | "shown";
export type Tone = "plain" | "good" | "bad";
export type Words = Node | string | undefined;

/** What a kind of panel does for each of its buttons. */
export interface Activity {
  /** Goes back to the start, or to just before a mistake. */
  retry(signal: AbortSignal): Promise<void> | void;
  /** Gives the engine's hints, which follow the author's. `step` counts them from 0. */
  hint?(signal: AbortSignal, step: number): Promise<void> | void;
  show?(signal: AbortSignal): Promise<void> | void;
  check?(signal: AbortSignal): void;
  pass?(signal: AbortSignal): Promise<void> | void;
  undo?(signal: AbortSignal): Promise<void> | void;
  /** Gives a wrong answer that an Attempt has kept, so that a teacher sees what the pupil saw. */
  replay?(signal: AbortSignal, wrong: string[]): Promise<void> | void;
}

/** Sent up from a panel when its exercise is solved. */
export const SOLVED_EVENT = "exercise-solved";

/** Sent up from a panel after each answer, hint and shown solution. Its `detail` is the Deed. */
export const DEED_EVENT = "exercise-deed";

/** The id of the exercise that the coach has sent the learner to, if any. */
export function practised(): string | null {
  return new URLSearchParams(location.search).get(PRACTICE);
}

export class Panel {
  readonly script: Script;
  private readonly verdict = element("div", { class: "panel-verdict" });
  private readonly remarkLine = element("p", { class: "panel-remark" });
  private running = new AbortController();
  private hintsGiven = 0;
  /** The actions on its board since the start. */
  played: string[] = [];
  /** Until the learner has touched the panel, its words must not move the page. */
  private touched = false;

  constructor(readonly root: HTMLElement) {
    this.script = JSON.parse(root.dataset.script ?? "{}");
    find(".panel-feedback", root).append(this.verdict, this.remarkLine);
    for (const event of ["pointerdown", "keydown"]) {
      root.addEventListener(event, () => {
        this.touched = true;
      });
    }
  }

  get state(): State {
    return (this.root.dataset.state ?? "busy") as State;
  }

  set state(state: State) {
    const focused = document.activeElement;
    this.root.dataset.state = state;
    const retry = find("[data-do=retry]", this.root);
    const waiting = state === "failed" || state === "shown";
    retry.classList.toggle("primary", waiting);
    retry.textContent = t(waiting ? "lesson.try-again" : "lesson.retry");
    // The style sheet hides the buttons that a state has no use for.
    if (focused instanceof HTMLElement && this.root.contains(focused) && focused.offsetParent === null) retry.focus();
  }

  /** Makes the buttons work. */
  attach(activity: Activity): void {
    for (const name of ["retry", "hint", "show", "check", "pass", "undo"] as const) {
      this.root.querySelector(`[data-do=${name}]`)?.addEventListener("click", () => {
        if (this.state === "busy" && name !== "retry" && name !== "undo") return;
        if (name === "hint") this.giveHint(activity);
        else this.run((signal) => activity[name]?.(signal));
      });
    }
  }

  /** Runs a task, and stops the one before. */
  async run(task: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof EngineUnavailable)) throw error;
      this.state = "failed";
      this.say("bad", t("lesson.no-engine"));
    }
  }

  private giveHint(activity: Activity): void {
    const own = this.script.hints ?? [];
    const step = this.hintsGiven++;
    this.record({ kind: "hint" });
    if (step < own.length) this.say("plain", this.text(own[step]));
    else this.run((signal) => activity.hint?.(signal, step - own.length));
  }

  /** Records that the learner has looked for help elsewhere. */
  noteHelp(): void {
    if (this.state !== "solved") this.record({ kind: "hint" });
  }

  /** Starts the hints over. The author's are about the first move only. */
  resetHints(atStart: boolean): void {
    this.hintsGiven = atStart ? 0 : (this.script.hints?.length ?? 0);
  }

  /** Returns one of the author's texts. */
  text(id: TextID | undefined): Node | undefined {
    if (!id) return undefined;
    const texts = this.root.querySelectorAll<HTMLTemplateElement>("template.panel-text");
    return texts[id - 1]?.content.cloneNode(true);
  }

  /** Shows feedback, one paragraph for each part, and announces it. */
  say(tone: Tone, ...parts: Words[]): void {
    this.write(tone, ...parts);
    announce([...this.verdict.children].map((line) => line.textContent).join(" "));
    this.scrollToFeedback();
  }

  private scrollToFeedback(): void {
    if (this.verdict.hasChildNodes()) find(".panel-feedback", this.root).scrollIntoView({ block: "nearest" });
  }

  /** Shows feedback that has been announced already. */
  write(tone: Tone, ...parts: Words[]): void {
    const lines = parts.flatMap((part) => (part ? element("p", {}, part) : [])).filter((line) => line.textContent);
    this.verdict.replaceChildren(...lines);
    this.verdict.dataset.tone = tone;
    this.remark("");
    if (this.touched) this.scrollToFeedback();
  }

  /** Shows what the board says of a selection. */
  remark(text: string): void {
    this.remarkLine.textContent = text;
  }

  solve(...reasons: Words[]): void {
    this.solveAnotherWay(...reasons, this.text(this.script.done));
  }

  /** Leaves out the author's closing words, which may not be true of the way that was taken. */
  solveAnotherWay(...reasons: Words[]): void {
    const kept = this.record({ kind: "solved" });
    this.state = "solved";
    const praise = element("strong", {}, t("lesson.right"));
    const wayBack = practised() === this.script.id ? practiceLink() : undefined;
    this.say("good", praise, ...reasons, kept ? undefined : t("lesson.not-kept"), wayBack);
    this.root.dispatchEvent(new Event(SOLVED_EVENT, { bubbles: true }));
  }

  /** `wrong` is the learner's answer, as an Attempt keeps it. */
  miss(wrong: string[], ...reasons: Words[]): void {
    this.record({ kind: "mistake", wrong });
    this.say("bad", element("strong", {}, t("lesson.wrong")), ...reasons);
  }

  /** Ends "Show me", which counts as a miss. */
  reveal(...reasons: Words[]): void {
    this.record({ kind: "shown" });
    this.state = "shown";
    this.say("plain", ...reasons, t("lesson.your-turn"));
  }

  /** Tells the course map and the coach what the learner did. Returns whether it could be stored. */
  private record(deed: Deed): boolean {
    const { id } = this.script;
    const isRecorded = id !== undefined && this.root.dataset.unrecorded === undefined;
    const kept = !isRecorded || this.store(id, deed);
    this.root.dispatchEvent(new CustomEvent(DEED_EVENT, { bubbles: true, detail: deed }));
    return kept;
  }

  private store(id: string, deed: Deed): boolean {
    // A panel that is shown away from its own page, as in homework, names that page.
    const route = this.root.dataset.route ?? currentRoute();
    if (deed.kind !== "hint") noteExercise({ page: route.slice(1), id, prompt: this.prompt }, deed.kind === "solved");
    // The moves on a puzzle that has been turned could not be replayed on the puzzle itself.
    const isTurned = deed.kind === "mistake" && this.root.dataset.disguised !== undefined;
    return recordDeed(exerciseKey(route, id), isTurned ? { ...deed, wrong: [] } : deed);
  }

  get prompt(): string {
    return find(".panel-prompt", this.root).textContent ?? "";
  }
}
