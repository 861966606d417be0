/** Exercises that are played out: for a goal that the engine judges, or along the author's tree. */
import { layerOf, type Move } from "../board/types";
import { describeCapture, describeMove } from "../board/words";
import { ask } from "../engine/client";
import { button, find } from "../site/dom";
import { formatList, t } from "../site/messages";
import type { Activity, Panel, Words } from "./panel";
import { PanelBoard, pause } from "./panel-board";
import type { Answer } from "./script";
import { Tree } from "./tree";

export class Problem implements Activity {
  private readonly panelBoard: PanelBoard;
  private readonly tree: Tree;
  /** Where "Try again" goes back to. */
  private beforeMistake: string[] = [];
  /** What has happened since the learner's last move. */
  private comments: Words[] = [];
  private lastCapture: Move | undefined;

  constructor(private readonly panel: Panel) {
    this.tree = new Tree(panel.script.lines);
    this.panelBoard = new PanelBoard(panel, {
      onAction: (action) => this.move(action),
      onPick: () => panel.state === "failed" && panel.run((signal) => this.retry(signal)),
    });
    if (this.tree.needsPass) {
      const pass = button(t("lesson.pass"), () => panel.state === "ready" && this.move("pass"));
      find(".panel-buttons", panel.root).prepend(pass);
    }
  }

  async retry(signal: AbortSignal): Promise<void> {
    const played = this.panel.state === "failed" ? this.beforeMistake : [];
    this.wait();
    await this.panelBoard.goTo(played, signal);
    this.panel.write("plain");
    this.invite();
  }

  private wait(): void {
    this.panel.state = "busy";
    this.panelBoard.setInput("look");
    this.comments = [];
    this.lastCapture = undefined;
  }

  private invite(): void {
    this.panel.resetHints(this.panelBoard.played.length === 0);
    this.panel.state = "ready";
    this.panelBoard.setInput("play");
  }

  private move(action: string): void {
    this.panel.run((signal) => this.judge(action, signal));
  }

  private async judge(action: string, signal: AbortSignal): Promise<void> {
    this.beforeMistake = this.panelBoard.played;
    this.panel.write("plain");
    const answer = await this.advance(action, signal);
    if (answer.outcome === "solved" && this.wentAsPlanned()) this.panel.solve(...this.explain(answer));
    else if (answer.outcome === "solved") this.panel.solveAnotherWay(...this.explain(answer));
    else if (answer.outcome === "failed") await this.refute(answer, signal);
    else if (answer.outcome === "unproved") this.giveUp();
    else {
      const reply = this.panelBoard.view?.last;
      const goOn = t(answer.reason === "needless" ? "lesson.reason.needless" : "lesson.go-on");
      if (this.comments.length > 0) this.panel.say("plain", ...this.comments, goOn);
      else this.panel.write("plain", reply && describeMove(reply), goOn);
      this.invite();
    }
  }

  /** Whether the learner has taken a way that the author had in mind, with no detour. */
  private wentAsPlanned(): boolean {
    const { goal, lines = [], answer = [] } = this.panel.script;
    const { played } = this.panelBoard;
    const solutions = lines.filter(({ right }) => right).map(({ moves }) => moves);
    if (!goal) return true;
    if (solutions.length === 0) return played.length <= answer.length;
    const follows = (moves: string[]) => played.slice(0, moves.length).every((action, at) => action === moves[at]);
    return solutions.some((moves) => follows(moves) && played.length <= Math.max(moves.length, answer.length));
  }

  async replay(signal: AbortSignal, wrong: string[]): Promise<void> {
    this.wait();
    await this.panelBoard.goTo([], signal);
    await this.panelBoard.playOut(wrong.slice(0, -1), signal);
    await pause(signal);
    await this.judge(wrong.at(-1) ?? "pass", signal);
  }

  /** Plays a move for the learner and, unless it fails, the opponent's reply. */
  private async advance(action: string, signal: AbortSignal): Promise<Answer> {
    const { panelBoard, tree } = this;
    const { goal, replies } = this.panel.script;
    this.wait();
    await panelBoard.play(action, signal);
    this.observe();
    const byTree: Answer = { outcome: tree.isRight(panelBoard.played) ? "solved" : "failed", line: [], reason: "" };
    const stored = panelBoard.played.length === 1 ? replies?.find(({ move }) => move === action) : undefined;
    const answer = goal
      ? (stored ?? (await ask("lessonAnswer", { ...panelBoard.situation, goal }, { signal })))
      : byTree;
    if (answer.outcome === "failed" || answer.outcome === "unproved") return answer;

    const scripted = tree.next(panelBoard.played);
    await panelBoard.playOut(scripted ? [scripted] : answer.line, signal, () => this.observe());
    if (!scripted || answer.reason === "captured") return answer;
    const goesOn = tree.next(panelBoard.played) !== undefined || goal?.kind === "capture";
    return { ...answer, outcome: goesOn ? "continue" : "solved" };
  }

  private observe(): void {
    const comment = this.panel.text(this.tree.comment(this.panelBoard.played));
    if (comment) this.comments.push(comment);
    const last = this.panelBoard.view?.last;
    if (last?.captured.length) this.lastCapture = last;
  }

  private async refute(answer: Answer, signal: AbortSignal): Promise<void> {
    const { goal } = this.panel.script;
    const wrong = this.panelBoard.played;
    const scripted = this.tree.refutation(wrong);
    const line = scripted?.length ? scripted : answer.line;
    this.lastCapture = undefined;
    await this.panelBoard.playOut(line, signal, () => this.observe());
    this.panel.state = "failed";
    // The engine's reason is about its own line, which may end elsewhere than the author's.
    const reasons = this.explain(line === answer.line ? answer : { ...answer, reason: "" });
    const last = this.panelBoard.view?.last;
    if (line.length === 1 && last && !this.lastCapture && this.comments.length === 0) {
      // A reason about the learner's move comes before the reply, and one about the result after it.
      if (answer.reason === "liberty-left" || answer.reason === "not-atari") reasons.push(describeMove(last));
      else reasons.unshift(describeMove(last));
    }
    if (answer.points?.length && line === answer.line) this.panelBoard.mark(layerOf("liberty", this.targetLiberties()));
    if (!reasons.some(Boolean) || (!goal && this.comments.length === 0)) {
      reasons.push(
        this.panel.text(this.panel.script.otherwise) ?? t(scripted || goal ? "lesson.refuted" : "lesson.off-tree"),
      );
    }
    this.panel.miss(wrong, ...reasons);
  }

  private giveUp(): void {
    this.panel.state = "failed";
    this.panel.say("plain", t("lesson.unproved"));
  }

  /** The author's comments, or else the engine's reason. */
  private explain({ reason, points = [] }: Answer): Words[] {
    if (this.comments.length > 0) return this.comments;
    const { goal, unproved } = this.panel.script;
    const capture = this.lastCapture && describeCapture(this.lastCapture.color, this.lastCapture.captured);
    if (reason === "" || reason === "captured") return [capture];
    if (reason === "liberty-left") {
      return [t("lesson.reason.liberty-left", { count: points.length, points: formatList(points) }), capture];
    }
    const count = reason === "too-slow" ? (goal?.within ?? 0) : this.targetLiberties().length;
    const seen = reason === "not-atari" || reason === "out-of-chase" || reason === "safe";
    return [capture, t(`lesson.reason.${reason}`, { count }), unproved && !seen ? t("lesson.reason.unproved") : ""];
  }

  private targetLiberties(): string[] {
    const points = this.panel.script.goal?.points ?? [];
    const groups = this.panelBoard.view?.groups.filter(({ stones }) => points.some((point) => stones.includes(point)));
    return [...new Set(groups?.flatMap(({ liberties }) => liberties))];
  }

  private async bestMove(signal: AbortSignal): Promise<string | undefined> {
    const { goal } = this.panel.script;
    const scripted = this.tree.next(this.panelBoard.played);
    if (scripted || !goal) return scripted;
    if (this.panelBoard.played.length === 0 && this.panel.script.answer?.length) return this.panel.script.answer[0];
    return (await ask("lessonHint", { ...this.panelBoard.situation, goal }, { signal })).line[0];
  }

  async hint(signal: AbortSignal, step: number): Promise<void> {
    const { goal } = this.panel.script;
    // The general hint is about the first move. Later, the learner has heard it.
    if (goal && step === 0 && this.panelBoard.played.length === 0) {
      this.panelBoard.mark(layerOf("liberty", this.targetLiberties()));
      const aboutEyes = goal.kind === "kill" || goal.kind === "live";
      this.panel.say("plain", t(aboutEyes ? "lesson.hint.eyes" : "lesson.hint.liberties"));
      return;
    }
    const action = await this.bestMove(signal);
    this.panel.say("plain", action ? this.panelBoard.pointOut(action) : t("lesson.unproved"));
  }

  async show(signal: AbortSignal): Promise<void> {
    await this.retry(signal);
    let answer: Answer | undefined;
    const comments: Words[] = [];
    do {
      this.wait();
      const action = await this.bestMove(signal);
      if (!action) return this.giveUp();
      await pause(signal);
      answer = await this.advance(action, signal);
      comments.push(...this.comments);
    } while (answer.outcome === "continue");
    this.panelBoard.number();
    this.comments = comments;
    this.panel.reveal(...this.explain(answer));
  }
}
