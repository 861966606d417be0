/** A game at a table, as plain data: what is saved, and what a remote link has to agree on. */
import type { Color, GameRecord } from "../engine/client";
import type { Level } from "../engine/cpu";

export const COLORS = ["black", "white"] as const;
export const LEVELS: readonly Level[] = [1, 2, 3];

/** Who plays a colour. A "human" is at this device; a table with no such seat is being watched. */
export type Seat = { kind: "human" | "remote"; name: string } | { kind: "cpu"; level: Level };

export interface Outcome {
  /** Absent for a draw. */
  winner?: Color;
  by: "count" | "resignation" | "captures";
  /** The lead in points, after a count. */
  margin?: number;
}

/** Never changed in place: each change makes a new one. */
export interface Game {
  readonly id: string;
  /** The whole line, and in `cursor` the position being viewed. */
  readonly record: GameRecord;
  readonly seats: Record<Color, Seat>;
  /** Who has accepted the dead stones as they are marked. */
  readonly done: readonly Color[];
  /** The length of the line when play last resumed. Only later passes end the game again. */
  readonly resumedAt?: number | undefined;
  /** Set by the controller once the game is finished. */
  readonly outcome?: Outcome | undefined;
  /** How moves reach a remote seat. */
  readonly via?: "relay" | "link" | undefined;
  /** In play by link: when the friend's last link was made, and a summary of the game in it. */
  readonly heard?: { made: number; gist: string } | undefined;
}

export function newGame(record: GameRecord, seats: Record<Color, Seat>): Game {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
  return { id, record, seats, done: [] };
}

/** Returns a new game between the same players, on the same board. */
export function rematch({ record, seats }: Game): Game {
  const { actions, cursor, dead, edits, ...setup } = record;
  const opening = edits?.filter((edit) => edit.before === 0 && actions[0] !== "resign");
  return newGame({ ...setup, ...(opening?.length ? { edits: opening } : {}), actions: [] }, seats);
}

export function cursorOf({ record }: Game): number {
  return record.cursor ?? record.actions.length;
}

/** Reports whether the position being viewed is the last of the line. */
export function atEnd(game: Game): boolean {
  return cursorOf(game) === game.record.actions.length;
}

export function seatsOf(game: Game, kind: Seat["kind"]): Color[] {
  return COLORS.filter((color) => game.seats[color].kind === kind);
}

/** The record, viewed at its last position. */
export function wholeRecord({ record }: Game): GameRecord {
  return { ...record, cursor: record.actions.length };
}

function isSeat(value: unknown): value is Seat {
  const seat = value as { kind?: unknown; name?: unknown; level?: unknown } | null | undefined;
  if (seat?.kind === "cpu") return LEVELS.some((level) => level === seat.level);
  return (seat?.kind === "human" || seat?.kind === "remote") && typeof seat.name === "string";
}

function isOutcome(value: Outcome | null): boolean {
  if (value?.winner !== undefined && !COLORS.includes(value.winner)) return false;
  return value?.by === "count"
    ? typeof value.margin === "number"
    : value?.by === "resignation" || value?.by === "captures";
}

/** Checks the form of a game from storage or a file. The engine checks its record. */
export function isGame(value: unknown): value is Game {
  const game = value as Partial<Game> | null | undefined;
  return (
    typeof game?.id === "string" &&
    typeof game.record?.game === "string" &&
    Array.isArray(game.record.actions) &&
    COLORS.every((color) => isSeat(game.seats?.[color])) &&
    Array.isArray(game.done) &&
    game.done.every((color) => COLORS.includes(color)) &&
    (game.resumedAt === undefined || Number.isInteger(game.resumedAt)) &&
    (game.outcome === undefined || isOutcome(game.outcome))
  );
}
