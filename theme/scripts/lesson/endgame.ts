/** `goal: win`: the last moves of a game, played against the engine's best replies and then counted. */
import { describeMove } from "../board/words";
import { ask, type Color } from "../engine/client";
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import { countLayer } from "../table/tally";
import { describeSum } from "./free";
import type { Activity, Panel, Words } from "./panel";
import { PanelBoard, pause } from "./panel-board";
import type { Situation } from "./script";
import { Tree } from "./tree";

/** `Turn` in engine/endgame. */
interface Turn {
  outcome: "continue" | "solved" | "failed" | "sealed" | "unproved";
  /** How many points worse the move is than the best. */
  loss: number;
  /** The learner's, with best play from here. */
  margin: number;
  /** Who has that margin in their favour. Absent for a draw. */
  winner?: Color;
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
  private readonly panelBoard: PanelBoard;
  /** The author's lines. They carry comments and choose among the learner's best moves, but never the replies. */
  private readonly tree: Tree;
  /** Where "Try again" goes back to. */
  private beforeMistake: string[] = [];

  constructor(private readonly panel: Panel) {
    this.tree = new Tree(panel.script.lines);
    this.panelBoard = new PanelBoard(panel, {
      onAction: (action) => panel.run((signal) => this.move(action, signal)),
      onPick: () => panel.state === "failed" && panel.run((signal) => this.retry(signal)),
    });
    const pass = element("button", { type: "button", class: "button", "data-do": "pass" }, t("lesson.pass"));
    find("[data-do=retry]", panel.root).before(pass);
  }

  async retry(signal: AbortSignal): Promise<void> {
    const played = this.panel.state === "failed" ? this.beforeMistake : [];
    this.wait();
    await this.panelBoard.goTo(played, signal);
    this.panel.write("plain");
    this.invite();
  }

  async pass(signal: AbortSignal): Promise<void> {
    if (this.panel.state === "ready") await this.move("pass", signal);
  }

  async replay(signal: AbortSignal, wrong: string[]): Promise<void> {
    await this.panelBoard.goTo(wrong.slice(0, -1), signal);
    await this.move(wrong.at(-1) ?? "pass", signal);
  }

  private wait(): void {
    this.panel.state = "busy";
    this.panelBoard.setInput("look");
  }

  private invite(): void {
    this.panel.resetHints(this.panelBoard.played.length === 0);
    this.panel.state = "ready";
    this.panelBoard.setInput("play");
  }

  private async move(action: string, signal: AbortSignal): Promise<void> {
    const { panel, panelBoard } = this;
    this.beforeMistake = panelBoard.played;
    const answer = [...panelBoard.played, action];
    panel.write("plain");
    const turn = await this.advance(action, signal);
    const comment = panel.text(this.tree.comment(answer));
    const loss = turn.loss > 0 ? t("lesson.win.loss", { count: turn.loss }) : undefined;
    switch (turn.outcome) {
      case "continue": {
        const reply = panelBoard.view?.last;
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
    await this.panelBoard.play(action, signal);
    const turn = await ask("endgameAnswer", this.panelBoard.situation, { signal });
    await this.panelBoard.playOut(turn.line, signal);
    return turn;
  }

  /** Marks the territories, and returns the result and each side's sum. */
  private async count({ margin, winner, dead }: Turn, signal: AbortSignal): Promise<string[]> {
    const result = winner ? t(`table.result.count.${winner}`, { count: Math.abs(margin) }) : t("table.result.draw");
    if (!dead) return [result];
    const count = await ask("count", { record: this.panelBoard.situation.record, dead }, { signal });
    this.panelBoard.mark({ ...this.panelBoard.numbers(this.beforeMistake.length), ...countLayer(count) });
    return [result, describeSum(count, "black"), describeSum(count, "white")];
  }

  private giveUp(): void {
    this.panel.state = "failed";
    this.panel.say("plain", t("lesson.unproved"));
  }

  private async bestMove(signal: AbortSignal): Promise<string | undefined> {
    return (
      this.tree.next(this.panelBoard.played) ?? (await ask("endgameHint", this.panelBoard.situation, { signal })).action
    );
  }

  async hint(signal: AbortSignal, step: number): Promise<void> {
    if (step === 0) return this.panel.say("plain", t("lesson.win.hint"));
    const action = await this.bestMove(signal);
    this.panel.say("plain", action ? this.panelBoard.pointOut(action) : t("lesson.unproved"));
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
      comments.push(this.panel.text(this.tree.comment([...this.panelBoard.played, action])));
      await pause(signal);
      turn = await this.advance(action, signal);
    } while (turn.outcome === "continue");
    if (turn.outcome !== "solved") return this.giveUp();
    this.panel.reveal(...comments, ...(await this.count(turn, signal)));
  }
}
