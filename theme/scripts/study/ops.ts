/** The ops of engine/api/study.go and studyadvice.go. */
import type { BoardView } from "../board/types";
import type { Color, GameRecord } from "../engine/client";
import type { PlacedFault } from "../files/files";
import type { Look } from "../lesson/script";

/** A game as SGF, and a node of it. Nodes are numbered in the order in which the text has them. */
export interface Place {
  sgf: string;
  at: number;
}

export type PointTool = Color | "erase" | "flip" | "triangle" | "square" | "circle" | "cross" | "letter" | "number";

export type StudyEdit =
  | { type: "play"; action: string }
  | { type: PointTool; point: string }
  | { type: "arrow"; point: string; to: string }
  | { type: "turn"; color: Color }
  | { type: "comment"; text: string }
  | { type: "remove" | "promote" };

/** A node of the tree. The root's parent is -1. */
export interface OutlineNode {
  parent: number;
  color?: Color;
  action?: string;
  /** It has a comment or marks. */
  noted?: boolean;
}

export interface Shown {
  /** The game's new text, after an edit. */
  sgf?: string;
  /** Why the edit was not made. */
  refused?: string;
  at: number;
  game: string;
  comment: string;
  move: number;
  captures: Record<Color, number>;
  players: Record<Color, string>;
  /** Why this node cannot be reached. The board then shows the last position that can. */
  fault?: PlacedFault;
  outline?: OutlineNode[];
  board: BoardView;
}

/** A game, or an exercise whose first `from` actions only set the scene. */
export interface RecordSource {
  record: GameRecord;
  from?: number;
  look?: Look | undefined;
}

export type Source = RecordSource | { text: string } | { game: string; size?: number };

export interface Opened {
  /** Each game that could be read, as SGF. */
  games?: string[];
  at?: number;
  /** How many could not, and why the first could not. */
  damaged?: number;
  fault?: PlacedFault;
}

/** What is proved of a group if one side moves first. */
export interface Fate {
  first: Color;
  status: "alive" | "dead" | "ko" | "seki" | "captured";
  moves: string[];
}

declare module "../engine/client" {
  interface Ops {
    studyOpen: { request: Source; reply: Opened };
    studyShow: {
      request: Place & {
        edit?: StudyEdit | undefined;
        outline: boolean;
        numbered: boolean;
        cropped: boolean;
        drawn: string;
      };
      reply: Shown;
    };
    /** The network's favourite actions, the best first. */
    studyMoves: { request: Place; reply: { moves: string[] } };
    studyTerritory: { request: Place; reply: { lead: number; black: string[]; white: string[] } };
    /** It cannot be cancelled, so ask it with `askApart`. */
    studyFates: { request: Place & { point: string }; reply: { fates: Fate[] } };
    studyGuess: { request: Place & { point: string }; reply: { guess: "lives" | "dies" | "unclear" } };
  }
}
