/** A problem that has no stored answer. The learner tries it out for both sides, and says when it is solved. */
import { describeMove } from "../board/words";
import { t } from "../site/messages";
import type { Activity, Panel } from "./panel";
import { PanelBoard } from "./panel-board";
import type { Shown } from "./script";

export class OpenProblem implements Activity {
  private readonly panelBoard: PanelBoard;

  constructor(private readonly panel: Panel) {
    this.panelBoard = new PanelBoard(panel, {
      onAction: (action) => panel.run(async (signal) => this.invite(await this.panelBoard.play(action, signal))),
    });
  }

  async retry(signal: AbortSignal): Promise<void> {
    this.invite(await this.panelBoard.goTo([], signal));
  }

  async undo(signal: AbortSignal): Promise<void> {
    this.invite(await this.panelBoard.goTo(this.panelBoard.played.slice(0, -1), signal));
  }

  check(): void {
    this.panel.solve(t("lesson.open.unchecked"));
  }

  private invite({ board }: Shown): void {
    this.panel.state = "ready";
    this.panelBoard.setInput("play");
    if (this.panelBoard.played.length === 0) this.panel.write("plain", t("lesson.open.about"));
    else this.panel.write("plain", board.last && describeMove(board.last), t(`lesson.turn.${board.toPlay}`));
  }
}
