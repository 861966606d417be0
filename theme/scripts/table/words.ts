/** The table's words for players, turns and results. */
import { colorName, describeMove } from "../board/words";
import type { Color, GameRecord } from "../engine/client";
import type { Level } from "../engine/cpu";
import type { Count } from "../files/count";
import { formatList, t } from "../site/messages";
import type { TableState } from "./controller";
import { atEnd, cursorOf, type Game, seatsOf } from "./game";
import type { Outcome } from "./ops";
import { describeSeat } from "./strength";

const NAMED_GAPS = 4;
const MOST_DAME = 15;

export function cpuName(level: Level, strength?: number): string {
  return t("table.cpu-at", { level: describeSeat({ level, strength }) });
}

/** A player's name for files and lists: "" if none was given. */
export function recordedName({ seats }: Game, color: Color): string {
  const seat = seats[color];
  return seat.kind === "cpu" ? cpuName(seat.level, seat.strength) : seat.name;
}

/** The one colour that is played at this device, if there is just one. */
export function ownColor(game: Game): Color | undefined {
  const humans = seatsOf(game, "human");
  return humans.length === 1 ? humans[0] : undefined;
}

/** Reports whether nobody at this device has a seat. */
export function isWatched(game: Game): boolean {
  return seatsOf(game, "human").length === 0;
}

export function playerName(game: Game, color: Color): string {
  return recordedName(game, color) || (ownColor(game) === color ? t("table.you") : colorName(color));
}

/** "9×9", or "" in a game with one board. */
export function describeSize({ size, height }: Pick<GameRecord, "size" | "height">): string {
  return size ? t("table.size", { width: size, height: height ?? size }) : "";
}

/** "Chinese rules", or "" if no rule set is named. */
export function describeRules(name: string | undefined): string {
  return name ? t(`table.rules.${name}`) : "";
}

export function describeScores({ black, white }: Count): string {
  return t("table.scores", { black: black.total, white: white.total });
}

export function describeOutcome({ winner, by, margin = 0 }: Outcome): string {
  return winner ? t(`table.result.${by}.${winner}`, { count: margin }) : t("table.result.draw");
}

/** The headline: whose turn it is, or the result. */
export function describeStatus({ game, position, phase, count }: TableState): string {
  if (!atEnd(game)) return describeCursor(game);
  if (phase === "stopped") return t("table.stopped");
  if (phase === "playing") {
    const { toPlay } = position.end;
    if (game.seats[toPlay].kind === "cpu") return t("table.turn.cpu");
    return ownColor(game) === toPlay ? t("table.turn.yours") : t(`table.turn.${toPlay}`);
  }
  if (game.outcome) return describeOutcome(game.outcome);
  if (!count) return t("table.counting");
  const [ready] = position.end.done;
  if (ready) return t(`table.waiting.${ready === "black" ? "white" : "black"}`);
  return isWatched(game) ? t("table.marking-watched") : t("table.marking");
}

export function describeCursor(game: Game): string {
  const move = cursorOf(game);
  return move === 0 ? t("table.history.start") : t("table.history.at", { move, total: game.record.actions.length });
}

/** Whether more points lie between the players than they have surrounded, and too many to be the last dame. */
function isUnfinished({ neutral, black, white }: Count): boolean {
  return neutral.dame.length > Math.max(MOST_DAME, black.territory.length + white.territory.length);
}

/** The line under the headline: what has just happened, or what to do. */
export function describeMoment({ game, position, phase, count }: TableState): string {
  const { last, toPlay } = position.board;
  const move = last ? describeMove(last) : "";
  if (!atEnd(game)) return move;
  if (phase === "stopped") return t("table.stopped-help");
  if (phase === "finished") {
    const won = game.outcome?.winner !== undefined && game.outcome.winner === ownColor(game);
    return [count ? describeScores(count) : move, won ? t("table.you-won") : ""].join(" ").trim();
  }
  if (isWatched(game)) return count ? describeScores(count) : move;
  if (count) {
    if (isUnfinished(count)) return t("table.unfinished");
    return count.open.length > 0
      ? t("table.open-border", { points: formatList(count.open.slice(0, NAMED_GAPS)) })
      : t("table.marking-help");
  }
  if (phase !== "playing") return move;
  if (position.end.resumed) return t("table.resumed");
  if (last?.action === "pass") return `${move} ${t("table.one-pass")}`;
  return move || (game.seats[toPlay].kind === "human" ? t("table.first-move") : "");
}
