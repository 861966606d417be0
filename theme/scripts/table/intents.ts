/** What a player can ask of a table. The engine's referee decides what each request does to the game. */
import { ask, type Color, Refused } from "../engine/client";
import { type Game, newGame, seatsOf } from "./game";
import type { Position } from "./ops";

/** Plain data, so that a remote link can carry it. `by` is the seat that asks. */
export type Intent = { by: Color } & (
  | /** `at` is how many actions come before this one; short of the line's end, it replaces the rest. */
  { type: "play"; action: string; at: number }
  | { type: "pass"; at: number }
  | { type: "resign" }
  /** Takes back the seat's last action and everything after it. */
  | { type: "undo" }
  | { type: "mark"; stones: string[]; dead: boolean }
  /** Makes these the only dead stones. */
  | { type: "setMarks"; stones: string[] }
  /** With `stones`, it is refused unless exactly those are dead. */
  | { type: "done"; stones?: string[] }
  | { type: "resume" }
);

/** A game and what the engine says of it. */
export interface Applied {
  game: Game;
  position: Position;
}

/**
 * Returns the game after all the intents, or undefined if any is out of place or illegal. `drawn` is the shape
 * of a board whose skeleton need not be sent. It rejects only if the engine is unavailable.
 */
export async function applyIntents(
  game: Game,
  intents: Intent[],
  { drawn = "", computers = seatsOf(game, "cpu") } = {},
): Promise<Applied | undefined> {
  try {
    const { record, position } = await ask("act", { record: game.record, intents, computers, drawn });
    return { game: { ...game, record }, position };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** Returns a new game between the same players, from the same start. It rejects if the engine is unavailable. */
export async function rematch({ record, seats }: Game): Promise<Game> {
  return newGame((await ask("rematch", { record })).record, seats);
}

/** The index of a colour's last action, or -1. */
export function lastActionOf(color: Color, { movers }: Position): number {
  return movers.lastIndexOf(color.charAt(0));
}
