/**
 * A player's place on the ladder of the CPU's strengths, in each kind of game.
 *
 * Steps 1 to 12 are even games against those strengths. A handicap of two stones is worth one step and each
 * further stone another, so the ladder goes on below 1 with stones for the player, and above 12 with stones
 * for the CPU.
 */
import type { Color } from "../engine/client";
import { read, write } from "../site/storage";
import { COLORS, type Game } from "../table/game";
import type { Setups } from "../table/ops";
import { strengthOf, TOP_STRENGTH } from "../table/strength";

const KEY = "ladder";
const VERSION = 1;
/** So many more wins than losses move a player up, and the reverse down. */
export const RESULTS_TO_MOVE = 2;
/** A game that is given up sooner says nothing of strength. */
const LEAST_ACTIONS = 10;
/** A komi from 0 to this leaves a game about even. */
const LARGEST_EVEN_KOMI = 10;
/** How many games are remembered, so that one which is taken back and ended again counts once. */
const REMEMBERED_GAMES = 20;

export interface Place {
  step: number;
  /** Wins less losses since the player came to this step. */
  balance: number;
  /** The ids of the last games that counted. */
  counted: string[];
}

const BOTTOM: Place = { step: 1, balance: 0, counted: [] };

export interface Match {
  strength: number;
  handicap: number;
  /** The player's. It matters only with a handicap. */
  color: Color;
}

export function handicapsOn(size: number | undefined, { boards, usualSize }: Setups): number[] {
  return boards.find((board) => board.size === (size || usualSize))?.handicaps ?? [];
}

/** The game for a step, on a board that takes these handicaps. */
export function matchAt(step: number, handicaps: number[]): Match {
  const strength = Math.max(1, Math.min(step, TOP_STRENGTH));
  const stones = Math.min(Math.abs(step - strength) + 1, Math.max(0, ...handicaps));
  return { strength, handicap: stones > 1 ? stones : 0, color: step > strength ? "white" : "black" };
}

export function stepOf({ strength, handicap, color }: Match): number {
  const steps = Math.max(0, handicap - 1);
  return color === "black" ? strength - steps : strength + steps;
}

/** What a game was, if it is one that counts: a whole, ordinary game between the player and the CPU. */
export function matchOf({ record, seats, via }: Game, levels: number[]): Match | undefined {
  const color = COLORS.find((side) => seats[side].kind === "human");
  const cpu = COLORS.map((side) => seats[side]).find((seat) => seat.kind === "cpu");
  const komi = record.komi ?? 0;
  const ordinary = !via && !record.edits?.length && !record.captureGoal && komi >= 0 && komi <= LARGEST_EVEN_KOMI;
  if (!color || !cpu || !ordinary || record.actions.length < LEAST_ACTIONS) return undefined;
  return { strength: strengthOf(cpu, levels), handicap: record.handicap ?? 0, color };
}

/** Returns the place after a finished game, or undefined if the game says nothing new. */
export function placeAfter(game: Game, setups: Setups, place: Place = BOTTOM): Place | undefined {
  const match = matchOf(game, setups.levels);
  const winner = game.outcome?.winner;
  if (!match || !winner || place.counted.includes(game.id)) return undefined;
  const played = stepOf(match);
  const won = winner === match.color;
  const counted = [...place.counted, game.id].slice(-REMEMBERED_GAMES);
  // Beating a higher step is the way to get there at once. Losing to it, or beating a lower one, is no news.
  if (won && played > place.step) return { step: played, balance: 1, counted };
  if (won ? played < place.step : played > place.step) return undefined;
  const balance = place.balance + (won ? 1 : -1);
  if (Math.abs(balance) < RESULTS_TO_MOVE) return { step: place.step, balance, counted };
  const next = place.step + Math.sign(balance);
  const exists = stepOf(matchAt(next, handicapsOn(game.record.size, setups))) === next;
  return exists ? { step: next, balance: 0, counted } : { ...place, counted };
}

function isPlace(value: unknown): value is Place {
  const place = value as Partial<Place> | null | undefined;
  return Number.isInteger(place?.step) && Number.isInteger(place?.balance) && Array.isArray(place?.counted);
}

function readPlaces(): Record<string, unknown> {
  try {
    const stored = JSON.parse(read(KEY) ?? "{}");
    return stored.version === VERSION ? { ...stored.games } : {};
  } catch {
    return {};
  }
}

/** `kind` is a game's code. Someone who has finished no game that counts has no place. */
export function readPlace(kind: string): Place | undefined {
  const place = readPlaces()[kind];
  return isPlace(place) ? place : undefined;
}

export function writePlace(kind: string, place: Place): void {
  write(KEY, JSON.stringify({ version: VERSION, updated: Date.now(), games: { ...readPlaces(), [kind]: place } }));
}
