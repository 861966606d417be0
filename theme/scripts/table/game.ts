/** A game at a table, as plain data: what is saved, and what a remote link has to agree on. */
import type { Color, GameRecord } from "../engine/client";
import { MEANS, type Outcome } from "./ops";
import { type CPUSeat, isStrength, LEVELS } from "./strength";

export const COLORS = ["black", "white"] as const;

/** Who plays a colour. A "human" is at this device; a table with no such seat is being watched. */
export type Seat = { kind: "human" | "remote"; name: string } | CPUSeat;

/** Never changed in place: each change makes a new one. */
export interface Game {
  readonly id: string;
  /** The whole line and its ending, and in `cursor` the position being viewed. */
  readonly record: GameRecord;
  readonly seats: Record<Color, Seat>;
  /** The engine's word on a finished game, kept so that lists of games need no engine. */
  readonly outcome?: Outcome | undefined;
  /** How moves reach a remote seat. */
  readonly via?: "relay" | "link" | undefined;
  /** In play by link: when the friend's last link was made, and a summary of the game in it. */
  readonly heard?:
    | { made: number; gist: string; dead?: string[] | undefined; done?: readonly Color[] | undefined }
    | undefined;
  /** The same of the last link that was made here. */
  readonly offered?: { made: number; gist: string } | undefined;
  /** In a game from a file: the seat of whoever saved it, if the other was a friend's. */
  readonly savedBy?: Color | undefined;
}

/** Ten random letters and digits. */
export function newGameID(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}

export function newGame(record: GameRecord, seats: Record<Color, Seat>): Game {
  return { id: newGameID(), record, seats };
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
  const seat = value as { kind?: unknown; name?: unknown; level?: unknown; strength?: unknown } | null | undefined;
  if (seat?.kind === "cpu") {
    return LEVELS.some((level) => level === seat.level) && (seat.strength === undefined || isStrength(seat.strength));
  }
  return (seat?.kind === "human" || seat?.kind === "remote") && typeof seat.name === "string";
}

function isOutcome(value: Outcome | null): boolean {
  if (value?.winner !== undefined && !COLORS.includes(value.winner)) return false;
  return value?.by === "count" ? typeof value.margin === "number" : MEANS.some((means) => means === value?.by);
}

/** Checks the form of a game from storage or a file. The engine checks its record. */
export function isGame(value: unknown): value is Game {
  const game = value as Partial<Game> | null | undefined;
  return (
    typeof game?.id === "string" &&
    typeof game.record?.game === "string" &&
    Array.isArray(game.record.actions) &&
    COLORS.every((color) => isSeat(game.seats?.[color])) &&
    (game.outcome === undefined || isOutcome(game.outcome))
  );
}
