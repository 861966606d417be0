import { type Place, placeAfter } from "../../scripts/coach/ladder";
import type { GameRecord } from "../../scripts/engine/client";
import { type Game, newGame } from "../../scripts/table/game";
import type { Setups } from "../../scripts/table/ops";
import { cpuSeat } from "../../scripts/table/strength";
import { same } from "./check";

const boards = [
  { size: 5, handicaps: [] },
  { size: 9, handicaps: [2, 3, 4, 5] },
];
const setups: Setups = { usualSize: 9, ruleSets: [], levels: [1, 5, 12], boards };

/** A finished game in which the player was Black. */
function played(result: "won" | "lost", strength: number, setup: Partial<GameRecord> = {}): Game {
  const record: GameRecord = { format: "hoshi-record", version: 1, game: "go", actions: Array(20).fill("pass") };
  const seats = { black: { kind: "human", name: "" }, white: cpuSeat(strength, setups.levels) } as const;
  const outcome = { by: "resignation", winner: result === "won" ? "black" : "white" } as const;
  return { ...newGame({ ...record, ...setup }, seats), outcome };
}

function stepAfter(step: number, ...games: Game[]): number {
  let place: Place = { step, balance: 0, counted: [] };
  for (const game of games) place = placeAfter(game, setups, place) ?? place;
  return place.step;
}

export function twoMoreWinsOrLossesMoveThePlayer(): void {
  same("one win", stepAfter(5, played("won", 5)), 5);
  same("two wins", stepAfter(5, played("won", 5), played("won", 5)), 6);
  same("a loss between them", stepAfter(5, played("won", 5), played("lost", 5), played("won", 5)), 5);
  same("two losses, one of them lower", stepAfter(5, played("lost", 5), played("lost", 3)), 4);
  same("a win higher up", stepAfter(2, played("won", 9)), 9);
  same("the same with three stones", stepAfter(2, played("won", 9, { handicap: 3 })), 7);
}

export function gamesThatSayNothingDoNotCount(): void {
  const game = played("won", 5);
  same("one game, ended twice", stepAfter(5, game, game), 5);
  same("losses higher up", stepAfter(5, played("lost", 12), played("lost", 12)), 5);
  same("wins lower down", stepAfter(5, played("won", 4), played("won", 4)), 5);
  same("a lopsided komi", stepAfter(5, played("won", 12, { komi: -50 })), 5);
  same("a race to capture", stepAfter(5, played("won", 12, { captureGoal: 1 })), 5);
  same("a short game", stepAfter(5, played("won", 12, { actions: ["E5"] })), 5);
}

export function theLadderEndsWhereTheHandicapsDo(): void {
  const twice = (result: "won" | "lost", strength: number, setup: Partial<GameRecord>): Game[] => [
    played(result, strength, setup),
    played(result, strength, setup),
  ];
  same("above the top", stepAfter(12, ...twice("won", 12, {})), 13);
  same("on a board without handicaps", stepAfter(12, ...twice("won", 12, { size: 5 })), 12);
  same("with all the stones", stepAfter(-3, ...twice("lost", 1, { handicap: 5 })), -3);
}
