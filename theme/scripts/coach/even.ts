/** The level and handicap that recent results say would make an even game. */
import type { Color } from "../engine/client";
import type { Level } from "../engine/cpu";
import { COLORS, type Game, LEVELS } from "../table/game";

/** Strength is counted in handicap stones on 9×9, each worth about this many points. */
const STONE = 13;
const LEVEL_STRENGTH: Record<Level, number> = { 1: 0, 2: 6, 3: 11 };
/** A result says that the winner is stronger by at least the first, and by no more than the second. */
const [LEAST_EDGE, MOST_EDGE] = [0.25, 2];
const RECENT_GAMES = 5;
/** How much a game counts beside the one after it. */
const FADING = 0.6;
/** A game that is given up sooner says nothing of strength. */
const LEAST_MOVES = 10;

export interface Match {
  level: Level;
  color: Color;
  handicap: number;
}

/** A larger board takes more stones to make up the same difference. */
function stonesPerStrength(size: number | undefined): number {
  return ((size || 9) / 9) ** 2;
}

/** The strength at which a learner would be even in a match. `komi` is given only if it is not the usual one. */
function difficulty({ level, color, handicap }: Match, size: number | undefined, komi?: number): number {
  const blackEdge = Math.max(handicap, 1) - 0.5 - (komi ?? (handicap > 0 ? 0 : STONE / 2)) / STONE;
  return LEVEL_STRENGTH[level] + (color === "black" ? -blackEdge : blackEdge) / stonesPerStrength(size);
}

/** How strongly the human played, if it was a game against the CPU. */
function performance({ record, seats, outcome }: Game): number | undefined {
  const color = COLORS.find((side) => seats[side].kind === "human");
  const cpu = COLORS.map((side) => seats[side]).find((seat) => seat.kind === "cpu");
  if (!color || !cpu || !outcome || record.actions.length < LEAST_MOVES) return undefined;
  const margin = outcome.margin === undefined ? MOST_EDGE : outcome.margin / STONE / stonesPerStrength(record.size);
  const edge = outcome.winner ? Math.max(LEAST_EDGE, Math.min(margin, MOST_EDGE)) : 0;
  const match = { level: cpu.level, color, handicap: record.handicap ?? 0 };
  return difficulty(match, record.size, record.komi) + (outcome.winner === color ? edge : -edge);
}

/** `games` are finished games of one kind, the latest first. Without any against the CPU there is no suggestion. */
export function evenMatch(games: Game[], size: number, handicaps: number[]): Match | undefined {
  const recent = games.flatMap((game) => performance(game) ?? []).slice(0, RECENT_GAMES);
  if (recent.length === 0) return undefined;
  const weigh = (values: number[]): number => values.reduce((sum, value, age) => sum + value * FADING ** age, 0);
  const strength = weigh(recent) / weigh(recent.map(() => 1));
  const matches: Match[] = [
    ...[0, ...handicaps].flatMap((handicap) => LEVELS.map((level) => ({ level, color: "black" as const, handicap }))),
    ...handicaps.map((handicap) => ({ level: 3 as const, color: "white" as const, handicap })),
  ];
  const miss = (match: Match): number => Math.abs(difficulty(match, size) - strength);
  return matches.reduce((best, match) => (miss(match) < miss(best) ? match : best));
}
