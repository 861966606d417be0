/** The ops of engine/api/study*.go. */
import type { BoardView } from "../board/types";
import type { Color, GameRecord } from "../engine/client";
import type { PlacedFault } from "../files/files";
import type { Answer, Goal, Look } from "../lesson/script";

/** A game as SGF, and a node of it. Nodes are numbered in the order in which the text has them. */
export interface Place {
  sgf: string;
  at: number;
}

export type PointTool = Color | "erase" | "flip" | "triangle" | "square" | "circle" | "cross" | "letter" | "number";

/** As an `exercise` block has them. */
export type GoalSettings = Partial<Record<"goal" | "result" | "within" | "liberties" | "by" | "region", string>>;

export type StudyEdit =
  | { type: "play"; action: string }
  | { type: PointTool; point: string }
  | { type: "arrow"; point: string; to: string }
  | { type: "turn"; color: Color }
  | { type: "goal"; settings: GoalSettings }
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
  /** The node at which the exercise on show starts, or else `at`; and its goal. */
  start: number;
  settings: GoalSettings;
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
  /** The text was a block of Markdown or a diagram, or was meant as one. */
  isBlock?: boolean;
  blockFault?: { code: string; details: string[]; line: number; column: number };
}

export interface Finding {
  proved: boolean;
  solutions: string[];
  /** The result that the solutions reach, if it is a lesser one; and the one to be had if there are none. */
  result: string;
  lesser: string;
  /** More can be had than `result`. */
  outright: boolean;
  /** Why it is not proved, and where the wall is open. */
  doubt: string;
  gaps: string[];
}

/** What it takes to play an exercise. */
export interface Trial {
  record: GameRecord;
  turn: Color;
  prompt: string;
  answer: string[];
  lookAndGoal: [Look, Goal];
  lines: { moves: string[]; right: boolean; why: string }[];
}

/** A study as a block of Markdown, and what the solver makes of that. */
export interface Report {
  block: string;
  kind: string;
  id?: string;
  /** Why `hoshi check` would refuse the block. */
  flaw?: { code: string; points: string[]; line: string[] };
  finding?: Finding;
  trial?: Trial;
  /** In the position on show: the learner's moves, each failing one with its refutation; or the answer to the last. */
  tries?: { wins: string[]; failures: string[][] };
  answer?: Pick<Answer, "outcome" | "line">;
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
    studySuggest: { request: Place & { point?: string }; reply: { goal?: string } };
    /** `block` is the one that the study was read from, or "". Ask it with `askApart`. */
    studyProve: { request: Place & { block: string }; reply: Report };
    studyGuess: { request: Place & { point: string }; reply: { guess: "lives" | "dies" | "unclear" } };
  }
}
