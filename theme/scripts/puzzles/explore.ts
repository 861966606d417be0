/** What a learner can do with a puzzle that is solved: take the other side, or play on for both. */
import { announce } from "../board/announce";
import { describeMove } from "../board/words";
import { ask } from "../engine/client";
import type { Activity, Panel } from "../lesson/panel";
import { PanelBoard, pause } from "../lesson/panel-board";
import type { Goal, Reason, Shown } from "../lesson/script";
import { button, find } from "../site/dom";
import { t } from "../site/messages";

/** The reasons that say how the fight has ended, whichever side reads them. */
const FINAL_REASONS: Reason[] = ["alive", "lives", "dead", "ko", "seki", "trapped", "connected", "apart"];

export class Exploration implements Activity {
  private readonly panelBoard: PanelBoard;

  /** It starts after the actions `from`. Given a goal, the computer takes the side that has to reach it. */
  constructor(
    private readonly panel: Panel,
    private readonly from: string[],
    private readonly goal?: Goal,
  ) {
    this.panelBoard = new PanelBoard(panel, { onAction: (action) => panel.run((signal) => this.move(action, signal)) });
    const pass = button(
      t("lesson.pass"),
      () => panel.state === "ready" && panel.run((signal) => this.move("pass", signal)),
    );
    find("[data-do=check]", panel.root).replaceWith(pass);
  }

  async retry(signal: AbortSignal): Promise<void> {
    this.invite(await this.panelBoard.goTo(this.from, signal));
    this.panel.write("plain");
  }

  async undo(signal: AbortSignal): Promise<void> {
    const { played } = this.panelBoard;
    // Against the computer, it goes back to the learner's last turn. Playing on, it can go back to the very start.
    const back = this.goal && played.length % 2 === 1 ? 2 : 1;
    const kept = Math.max(played.length - back, this.goal ? this.from.length : 0);
    this.invite(await this.panelBoard.goTo(played.slice(0, kept), signal));
    this.panel.write("plain");
  }

  private invite({ board, over }: Shown): void {
    const turn = find(".panel-turn", this.panel.root);
    turn.className = `panel-turn ${board.toPlay}`;
    turn.textContent = t(`lesson.turn.${board.toPlay}`);
    this.panel.state = "ready";
    this.panelBoard.setInput(over && board.stopped ? "look" : "play");
  }

  private async move(action: string, signal: AbortSignal): Promise<void> {
    const { panel, panelBoard, goal } = this;
    const isDefence = panelBoard.played.length % 2 === 1;
    panel.state = "busy";
    panelBoard.setInput("look");
    panel.write("plain");
    const shown = await panelBoard.play(action, signal);
    if (goal && isDefence) return this.answer(goal, shown, signal);
    panel.write("plain", shown.board.last && describeMove(shown.board.last));
    this.invite(shown);
  }

  /** Answers a defence with a move that is proved to reach the goal, and says so once nothing is left to do. */
  private async answer(goal: Goal, before: Shown, signal: AbortSignal): Promise<void> {
    const { panel, panelBoard } = this;
    const [{ line }] = await Promise.all([
      ask("lessonHint", { ...panelBoard.situation, goal }, { signal }),
      pause(signal),
    ]);
    if (line[0] === undefined) {
      panel.say("plain", t("puzzles.explore.no-reply"));
      return this.invite(before);
    }
    const shown = await panelBoard.play(line[0], signal);
    const reply = shown.board.last && describeMove(shown.board.last);
    panel.write("plain", reply);
    const { outcome, reason } = await ask("lessonAnswer", { ...panelBoard.situation, goal }, { signal });
    if (outcome === "solved" && FINAL_REASONS.includes(reason)) {
      const verdict = t(`lesson.reason.${reason}`);
      panel.write("plain", reply, verdict);
      announce(verdict);
    }
    this.invite(shown);
  }
}
