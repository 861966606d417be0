/** What a learner can do with a puzzle that is solved: take the other side, or play on for both. */
import { describeMove } from "../board/words";
import { ask } from "../engine/client";
import type { Activity, Panel } from "../lesson/panel";
import type { Goal, Shown } from "../lesson/script";
import { pause, Stage } from "../lesson/stage";
import { button, find } from "../site/dom";
import { t } from "../site/messages";

export class Exploration implements Activity {
  private readonly stage: Stage;

  /** It starts after the actions `from`. Given a goal, the computer takes the side that has to reach it. */
  constructor(
    private readonly panel: Panel,
    private readonly from: string[],
    private readonly goal?: Goal,
  ) {
    this.stage = new Stage(panel, { onAction: (action) => panel.run((signal) => this.move(action, signal)) });
    const pass = button(
      t("lesson.pass"),
      () => panel.state === "ready" && panel.run((signal) => this.move("pass", signal)),
    );
    find("[data-do=check]", panel.root).replaceWith(pass);
  }

  async retry(signal: AbortSignal): Promise<void> {
    this.invite(await this.stage.goTo(this.from, signal));
    this.panel.write("plain");
  }

  async undo(signal: AbortSignal): Promise<void> {
    const { played } = this.stage;
    // Against the computer, it goes back to the learner's last turn. Playing on, it can go back to the very start.
    const back = this.goal && played.length % 2 === 1 ? 2 : 1;
    const kept = Math.max(played.length - back, this.goal ? this.from.length : 0);
    this.invite(await this.stage.goTo(played.slice(0, kept), signal));
    this.panel.write("plain");
  }

  private invite({ board, over }: Shown): void {
    const turn = find(".panel-turn", this.panel.root);
    turn.className = `panel-turn ${board.toPlay}`;
    turn.textContent = t(`lesson.turn.${board.toPlay}`);
    this.panel.state = "ready";
    this.stage.board.setInput(over && board.stopped ? "look" : "play");
  }

  private async move(action: string, signal: AbortSignal): Promise<void> {
    const { panel, stage, goal } = this;
    const isDefence = goal !== undefined && stage.played.length % 2 === 1;
    panel.state = "busy";
    stage.board.setInput("look");
    panel.write("plain");
    let shown = await stage.play(action, signal);
    if (isDefence) {
      const [{ line }] = await Promise.all([
        ask("lessonHint", { ...stage.situation, goal }, { signal }),
        pause(signal),
      ]);
      if (line[0] === undefined) {
        panel.say("plain", t("puzzles.explore.no-reply"));
        return this.invite(shown);
      }
      shown = await stage.play(line[0], signal);
    }
    panel.write("plain", shown.board.last && describeMove(shown.board.last));
    this.invite(shown);
  }
}
