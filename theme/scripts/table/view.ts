/** Shows the controller's state: the board, the players and the words beside them. */
import { announce } from "../board/announce";
import { LiveBoard } from "../board/board";
import { describeMove } from "../board/words";
import { find } from "../site/dom";
import { formatList, t } from "../site/messages";
import { mayMove, playHere } from "./actions";
import type { Change, Controller, TableState } from "./controller";
import { atEnd, COLORS, cursorOf, seatsOf } from "./game";
import { PlayerPlace } from "./players";
import { countLayer, drawTally, explainPoint } from "./tally";
import { describeCursor, describeMoment, describeScores, describeStatus, ownColor } from "./words";

export class GameView {
  readonly board: LiveBoard;
  private readonly status = find(".table-status");
  private readonly remark = find(".table-remark");
  private readonly places = COLORS.map((color) => new PlayerPlace(color));
  private shown: TableState | undefined;

  constructor(private readonly controller: Controller) {
    this.board = new LiveBoard(find(".table-board"), {
      label: t("table.board"),
      onAction: (action) => void playHere(controller, action),
      onPick: (point) => this.pick(point),
      say: (text) => this.write(text),
    });
    find(".table-actions").before(this.board.controls);
    find(".table-players").append(...this.places.map((place) => place.element));
    controller.subscribe((state, change) => state && this.update(state, change));
  }

  /** Shows and announces a remark, until the next change. */
  say(text: string): void {
    this.write(text);
    announce(text);
  }

  private write(text: string): void {
    this.remark.textContent = text || (this.shown ? describeMoment(this.shown) : "");
  }

  private update(state: TableState, change: Change): void {
    const { game, position, phase } = state;
    const before = this.shown;
    this.shown = state;
    const moved = change.type === "play" || change.type === "pass";
    const steppedOn = change.type === "step" && before !== undefined && cursorOf(game) === cursorOf(before.game) + 1;
    const count = atEnd(game) ? state.count : undefined;

    find(".table").dataset.phase = phase;
    find(".table").classList.toggle("looking-back", !atEnd(game));
    if (change.type === "open") this.board.setMode("place");
    if (change.type !== "counted") {
      this.board.show(position.board, { played: (moved && atEnd(game)) || steppedOn, quiet: true });
    }
    if (count) this.board.setInput("pick");
    else this.board.setInput(mayMove(state) ? "play" : "look");
    this.board.setLayer("count", count && countLayer(count));
    for (const place of this.places) place.update(state);
    find(".table-tally").replaceChildren(...(count ? drawTally(count) : []));
    this.status.textContent = describeStatus(state);
    this.write("");
    announce(this.news(state, change).filter(Boolean).join(" "));
  }

  /** What a screen reader hears of a change. */
  private news(state: TableState, change: Change): string[] {
    const { game, count, phase } = state;
    const [status, moment] = [describeStatus(state), describeMoment(state)];
    switch (change.type) {
      case "play":
      case "pass": {
        // A move that is made while an earlier position is shown.
        const action = change.type === "play" ? change.action : "pass";
        if (!atEnd(game)) return [describeMove({ action, color: change.by, captured: [] })];
        return change.by === ownColor(game) && phase === "playing" ? [moment] : [moment, status];
      }
      case "step":
        return [describeCursor(game), moment, atEnd(game) ? status : ""];
      case "undo":
        return [t("table.undone"), status];
      case "mark":
        return [describeMarks(change.stones, change.dead), count ? describeScores(count) : ""];
      case "counted":
        if (phase === "finished" || !count) return [status, moment];
        return [describeMarks(count.dead, true), describeScores(count), status, moment];
      case "done":
        return phase === "finished" ? [status, moment] : [status];
      default:
        return [moment, status];
    }
  }

  private pick(point: string): void {
    const { state } = this.controller;
    if (!state) return;
    const { game, position, phase, count } = state;
    const stones = position.board.groups.find((group) => group.stones.includes(point))?.stones;
    const [by] = seatsOf(game, "human");
    if (!by && (!count || !atEnd(game))) {
      this.say(t("invite.watching"));
    } else if (!count || !atEnd(game)) {
      this.say(atEnd(game) ? describeRefusedTurn(state) : t("table.not-this-turn"));
    } else if (stones && by && phase === "counting") {
      void this.controller.send({ type: "mark", by, stones, dead: !count.dead.includes(point) });
    } else {
      this.say(explainPoint(count, point, stones !== undefined));
    }
  }
}

function describeRefusedTurn({ phase }: TableState): string {
  if (phase === "playing") return t("table.not-your-turn");
  return phase === "stopped" ? t("refusal.action-limit") : t("refusal.game-over");
}

function describeMarks(stones: readonly string[], dead: boolean): string {
  if (stones.length === 0) return t("table.marked.none");
  return t(`table.marked.${dead ? "dead" : "alive"}`, { points: formatList(stones) });
}
