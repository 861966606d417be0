/** The ops of engine/api/table.go. */
import type { BoardView } from "../board/types";
import type { Color, GameRecord } from "../engine/client";

/** The board at a record's cursor, and how its whole line ends. */
export interface Position {
  board: BoardView;
  /** The stones that each colour has taken, up to the cursor. */
  captures: Record<Color, number>;
  komi: number;
  /** After two passes the players agree on dead stones, or resume. */
  marksDead: boolean;
  /** Who made each action of the line: "b" or "w". */
  movers: string;
  end: {
    toPlay: Color;
    passes: number;
    /** The line has reached the limit on actions. */
    full: boolean;
    /** Who has won without a count. */
    winner?: Color;
  };
}

/** The boards that a game offers: none if it has only one. */
export interface Setups {
  usualSize: number;
  boards: { size: number; handicaps: number[] }[];
}

declare module "../engine/client" {
  interface Ops {
    position: { request: { record: GameRecord; drawn: string }; reply: Position };
    setups: { request: { game: string }; reply: Setups };
  }
}
