import type { Frame } from "../board/types";
import type { Color, GameRecord } from "../engine/client";
import type { Outcome } from "../table/ops";

/** One colour's side of the sum: `total` is the number of `territory` points plus the other five. */
export interface Tally {
  /** With the points under dead stones. */
  territory: string[];
  /** Its stones on the board; 0 unless the count is by area. */
  stones: number;
  /** The stones that it captured in play; 0 if the count is by area. */
  prisoners: number;
  /** The opponent's dead stones; 0 if the count is by area. */
  dead: number;
  /** Always 0 for Black. */
  komi: number;
  /** What it gets for the handicap stones. Always 0 for Black. */
  handicap: number;
  total: number;
}

/** Why a point is nobody's: it lies between the colours, is an eye in seki, must be filled, is behind a gap, or is in a group without two eyes. */
export type Neutral = "dame" | "seki" | "falseEye" | "unsealed" | "unsettled";

export interface Count {
  area: boolean;
  /** The rule set's name, or "" in a game with one. */
  rules: string;
  /** Every dead stone, of both colours. */
  dead: string[];
  /** The gaps in borders. */
  open: string[];
  black: Tally;
  white: Tally;
  neutral: Record<Neutral, string[]>;
  /** Null for a draw. */
  winner: Color | null;
  margin: number;
  /** As SGF writes it: "B+29.5" or "0". */
  result: string;
  /** Present if the game is finished. */
  outcome?: Outcome;
  /** The result in the game's file, if this count contradicts it. */
  stated?: string;
  /** The board with the classes `dead`, `territory-black`, `territory-white` and `open`. */
  frame: Frame;
}

declare module "../engine/client" {
  interface Ops {
    /** Counts the position at the cursor. Without `dead` it finds the dead stones; `toggle` first switches a group's mark. */
    count: { request: { record: GameRecord; dead?: string[]; toggle?: string }; reply: Count };
  }
}
