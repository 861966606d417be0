/** `goal: win`: the last moves of a game, played against the engine's best replies and then counted. */
import { opponent } from "../board/types";
import { describeMove } from "../board/words";
import { ask, type Color } from "../engine/client";
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import { countLayer } from "../table/tally";
import { describeSum } from "./free";
import type { Activity, Panel, Words } from "./panel";
import type { Situation } from "./script";
import { pause, Stage } from "./stage";
import { Tree } from "./tree";

/** `Turn` in engine/endgame. */
interface Turn {
  outcome: "continue" | "solved" | "failed" | "sealed" | "unproved";
  /** How many points worse the move is than the best. */
  loss: number;
  /** The learner's, with best play from here. */
  margin: number;
  /** The reply, or all the rest of the game. */
  line: string[];
  /** The dead stones after the line, if counting then gives the margin. */
  dead?: string[];
}

declare module "../engine/client" {
  interface Ops {
    endgameAnswer: { request: Situation; reply: Turn };
    endgameHint: { request: Situation; reply: { action?: string } };
  }
}

export class Endgame implements Activity {
  private readonly stage: Stage;
  /** The author's lines. They carry comments and choose among the learner's best moves, but never the replies. */
  private readonly tree: Tree;
  private learner: Color = "black";
  /** Where "Try again" goes back to. */
  private beforeMistake: string[] = [];

  constructor(private readonly panel: Panel) {
    this.tree = new Tree(panel.script.lines);
    this.stage = new Stage(panel, {
      onAction: (action) => panel.run((signal) => this.move(action, signal)),
      onPick: () => panel.state === "failed" && panel.run((signal) => this.retry(signal)),
    });
    const pass = element("button", { type: "button", class: "button", "data-do": "pass" }, t("lesson.pass"));
    find("[data-do=retry]", panel.root).before(pass);
  }

  async retry(signal: AbortSignal): Promise<void> {
    const played = this.panel.state === "failed" ? this.beforeMistake : [];
    this.wait();
    this.learner = (await this.stage.goTo(played, signal)).board.toPlay;
    this.panel.write("plain");
    this.invite();
  }

  async pass(signal: AbortSignal): Promise<void> {
    if (this.panel.state === "ready") await this.move("pass", signal);
  }

  async replay(signal: AbortSignal, wrong: string[]): Promise<void> {
    await this.stage.goTo(wrong.slice(0, -1), signal);
    await this.move(wrong.at(-1) ?? "pass", signal);
  }

  private wait(): void {
    this.panel.state = "busy";
    this.stage.board.setInput("look");
  }

  private invite(): void {
    this.panel.resetHints(this.stage.played.length === 0);
    this.panel.state = "ready";
    this.stage.board.setInput("play");
  }

  private async move(action: string, signal: AbortSignal): Promise<void> {
    const { panel, stage } = this;
    this.beforeMistake = stage.played;
    const answer = [...stage.played, action];
    panel.write("plain");
    const turn = await this.advance(action, signal);
    const comment = panel.text(this.tree.comment(answer));
    const loss = turn.loss > 0 ? t("lesson.win.loss", { count: turn.loss }) : undefined;
    switch (turn.outcome) {
      case "continue": {
        const reply = stage.view?.last;
        const progress = loss ? `${loss} ${t("lesson.win.still-ahead")}` : t("lesson.go-on");
        if (comment || loss) panel.say("plain", comment, reply && describeMove(reply), progress);
        else panel.write("plain", reply && describeMove(reply), progress);
        return this.invite();
      }
      case "solved":
        return panel.solve(comment, loss, ...(await this.count(turn, signal)));
      case "failed": {
        const [result, ...sums] = await this.count(turn, signal);
        panel.state = "failed";
        return panel.miss(answer, loss, comment, `${t("lesson.win.best-play")} ${result}`, ...sums);
      }
      case "sealed":
        panel.state = "failed";
        return panel.miss(answer, t("lesson.win.sealed"));
      case "unproved":
        return this.giveUp();
    }
  }

  /** Plays a move for the learner, and what the engine answers. */
  private async advance(action: string, signal: AbortSignal): Promise<Turn> {
    this.wait();
    await this.stage.play(action, signal);
    const turn = await ask("endgameAnswer", this.stage.situation, { signal });
    await this.stage.playOut(turn.line, signal);
    return turn;
  }

  /** Marks the territories, and returns the result and each side's sum. */
  private async count({ margin, dead }: Turn, signal: AbortSignal): Promise<string[]> {
    const winner = margin > 0 ? this.learner : opponent(this.learner);
    const result =
      margin === 0 ? t("table.result.draw") : t(`table.result.count.${winner}`, { count: Math.abs(margin) });
    if (!dead) return [result];
    const count = await ask("count", { record: this.stage.situation.record, dead }, { signal });
    this.stage.mark({ ...this.stage.numbers(this.beforeMistake.length), ...countLayer(count) });
    return [result, describeSum(count, "black"), describeSum(count, "white")];
  }

  private giveUp(): void {
    this.panel.state = "failed";
    this.panel.say("plain", t("lesson.unproved"));
  }

  private async bestMove(signal: AbortSignal): Promise<string | undefined> {
    return this.tree.next(this.stage.played) ?? (await ask("endgameHint", this.stage.situation, { signal })).action;
  }

  async hint(signal: AbortSignal, step: number): Promise<void> {
    if (step === 0) return this.panel.say("plain", t("lesson.win.hint"));
    const action = await this.bestMove(signal);
    this.panel.say("plain", action ? this.stage.pointOut(action) : t("lesson.unproved"));
  }

  async show(signal: AbortSignal): Promise<void> {
    await this.retry(signal);
    this.beforeMistake = [];
    const comments: Words[] = [];
    let turn: Turn;
    do {
      this.wait();
      const action = await this.bestMove(signal);
      if (!action) return this.giveUp();
      comments.push(this.panel.text(this.tree.comment([...this.stage.played, action])));
      await pause(signal);
      turn = await this.advance(action, signal);
    } while (turn.outcome === "continue");
    if (turn.outcome !== "solved") return this.giveUp();
    this.panel.reveal(...comments, ...(await this.count(turn, signal)));
  }
}
