/** The ops of engine/api/table.go and intents.go. */
import type { BoardView } from "../board/types";
import type { Color, GameRecord } from "../engine/client";
import type { Intent } from "./intents";

/** "counting" is the marking of dead stones; "stopped" is a line at the limit on actions, which has no result. */
export type Phase = "playing" | "counting" | "finished" | "stopped";

export const MEANS = ["count", "resignation", "captures", "play", "time", "forfeit"] as const;

export interface Outcome {
  /** Absent for a draw. */
  winner?: Color;
  by: (typeof MEANS)[number];
  /** The lead in points, after a count. */
  margin?: number;
}

/** The board at a record's cursor, and how its whole line ends. */
export interface Position {
  board: BoardView;
  /** The stones that each colour has taken, up to the cursor. */
  captures: Record<Color, number>;
  komi: number;
  /** Who made each action of the line: "b" or "w". */
  movers: string;
  end: {
    phase: Phase;
    toPlay: Color;
    /** Who has accepted the dead stones as they are marked. */
    done: Color[];
    /** The line ends in a count, which the op "count" makes. That has the outcome, once there is one. */
    counted: boolean;
    /** Play has resumed, and nobody has moved since. */
    resumed: boolean;
    outcome?: Outcome;
  };
}

/** The rule sets and the boards that a game offers: none if it has only one. */
export interface Setups {
  usualSize: number;
  /** The strength of each of the CPU's levels. */
  levels: number[];
  ruleSets: string[];
  /** Present if the usual komi favours Black. */
  fairKomi?: number;
  boards: { size: number; handicaps: number[] }[];
}

declare module "../engine/client" {
  interface Ops {
    position: { request: { record: GameRecord; drawn: string }; reply: Position };
    /** Refuses with "out-of-place", or with the fault that the new record would have. */
    act: {
      request: { record: GameRecord; intents: Intent[]; computers: Color[]; drawn: string };
      reply: { record: GameRecord; position: Position };
    };
    rematch: { request: { record: GameRecord }; reply: { record: GameRecord } };
    /** `shared` counts the actions in common, and is -1 if the games start differently. The rest is of `record`. */
    compare: {
      request: { record: GameRecord; other: GameRecord };
      reply: { shared: number; editedLater: boolean; movers: string };
    };
    setups: { request: { game: string }; reply: Setups };
  }
}
