/** Boards without a right answer: the sandbox, and a match against the CPU. */
import { layerOf } from "../board/types";
import { describeGroup, describeMove } from "../board/words";
import { ask, type Color } from "../engine/client";
import type { Level } from "../engine/cpu";
import type { Count } from "../files/count";
import { element } from "../site/dom";
import { t } from "../site/messages";
import { countLayer } from "../table/tally";
import type { Activity, Panel, Words } from "./panel";
import { PanelBoard, pause } from "./panel-board";
import type { Shown } from "./script";

const HINT_LEVEL = 3;

/** One side's sum, with every term that its total has. */
export function describeSum(count: Count, color: Color): string {
  const tally = count[color];
  const values = { ...tally, territory: tally.territory.length, prisoners: tally.prisoners + tally.dead };
  if (!count.area) return t(`lesson.sum.territory.${color}`, values);
  if (tally.handicap > 0) return t("lesson.sum.area.handicap", values);
  return tally.komi === 0 ? t(`lesson.sum.area.${color}`, values) : t("lesson.sum.area.komi", values);
}

export class FreePlay implements Activity {
  private readonly panelBoard: PanelBoard;
  private readonly level: Level | undefined;
  private learner: Color = "black";
  private seed = 0;

  constructor(private readonly panel: Panel) {
    this.level = panel.script.level;
    this.panelBoard = new PanelBoard(panel, { onAction: (action) => panel.run((signal) => this.move(action, signal)) });
  }

  async retry(signal: AbortSignal): Promise<void> {
    this.seed = Math.floor(Math.random() * 2 ** 30);
    const shown = await this.panelBoard.goTo([], signal);
    this.learner = shown.board.toPlay;
    await this.settle(shown, signal);
  }

  async undo(signal: AbortSignal): Promise<void> {
    const { played } = this.panelBoard;
    const hasReplied = this.level !== undefined && this.panelBoard.view?.toPlay === this.learner;
    const back = hasReplied ? 2 : 1;
    await this.settle(await this.panelBoard.goTo(played.slice(0, -back), signal), signal);
  }

  async pass(signal: AbortSignal): Promise<void> {
    if (this.panel.state === "ready") await this.move("pass", signal);
  }

  async hint(signal: AbortSignal): Promise<void> {
    this.panel.say("plain", this.panelBoard.pointOut(await this.think(HINT_LEVEL, signal)));
  }

  private async think(level: Level, signal: AbortSignal): Promise<string> {
    return (await ask("cpuMove", { record: this.panelBoard.situation.record, level, seed: this.seed }, { signal }))
      .action;
  }

  private async move(action: string, signal: AbortSignal): Promise<void> {
    this.panel.state = "busy";
    this.panelBoard.setInput("look");
    let shown = await this.panelBoard.play(action, signal);
    if (this.level && !shown.over) {
      const [reply] = await Promise.all([this.think(this.level, signal), pause(signal)]);
      shown = await this.panelBoard.play(reply, signal);
    }
    await this.settle(shown, signal);
  }

  private async settle({ board, over, winner }: Shown, signal: AbortSignal): Promise<void> {
    const { panel, panelBoard } = this;
    panelBoard.setInput(over ? "look" : "play");
    if (winner) return this.finish(winner, t(`table.result.captures.${winner}`));
    if (over) return this.count(signal);
    const last = panelBoard.played.length > 0 && board.last ? describeMove(board.last) : undefined;
    const inAtari = panel.script.guide ? board.groups.filter(({ liberties }) => liberties.length === 1) : [];
    const endangered = inAtari.flatMap(({ stones }) => stones);
    panelBoard.mark(layerOf("atari", endangered));
    const own = inAtari.find(({ stones }) => panelBoard.live.stoneAt(stones[0] ?? "") === this.learner);
    panel.state = "ready";
    if (own) panel.say("plain", last, describeGroup(this.learner, own));
    else panel.write("plain", last, this.level ? undefined : t(`lesson.turn.${board.toPlay}`));
  }

  private async count(signal: AbortSignal): Promise<void> {
    const count = await ask("count", { record: this.panelBoard.situation.record }, { signal });
    const { winner, margin } = count;
    this.panelBoard.mark(countLayer(count));
    const result = winner ? t(`table.result.count.${winner}`, { count: margin }) : t("table.result.draw");
    const gap = count.open.length > 0 ? t("lesson.open-border") : undefined;
    this.finish(winner, result, describeSum(count, "black"), describeSum(count, "white"), gap);
  }

  private finish(winner: Color | null, result: string, ...details: Words[]): void {
    const won = this.level !== undefined && winner === this.learner;
    const done = won ? this.panel.text(this.panel.script.done) : undefined;
    this.panel.state = won ? "solved" : "shown";
    this.panel.say(won ? "good" : "plain", element("strong", {}, result), ...details, done);
  }
}
