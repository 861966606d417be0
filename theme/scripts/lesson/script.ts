/** What the generator tells a panel, and the ops of engine/api/lessons.go. */
import type { BoardView } from "../board/types";
import type { Color, GameRecord } from "../engine/client";
import type { Level } from "../engine/cpu";

/** Numbers a panel's hidden texts from 1. */
export type TextID = number;

/** A branch of the author's move tree, from the learner's first move on. */
export interface Line {
  moves: string[];
  right: boolean;
  why?: TextID;
  /** The line is there only for its comment. */
  branch?: boolean;
  /** The opponent prefers such a line. */
  choice?: boolean;
  /** The labels and shapes that go with the comment, as a look's notes. */
  marks?: string[][];
}

export interface Goal {
  kind: "capture" | "save" | "kill" | "live" | "connect" | "cut";
  points: string[];
  within: number;
  liberties: number;
  result: string;
  region: string[];
  byAtari?: boolean;
}

/** The author's crop and marks. Only the engine reads it. */
export interface Look {
  coordinates: boolean;
  crop: number[];
  stars: string[];
  notes: string[][];
  lines: string[][];
}

/** `script` in generator/internal/blocks/lesson/panel.go. */
export interface Script {
  kind: "goal" | "tree" | "open" | "tap" | "count" | "try" | "choice" | "endgame" | "letters" | "sandbox" | "match";
  id?: string;
  /** The starting position, if there is a board. */
  record?: GameRecord;
  look?: Look;
  goal?: Goal;
  /** The engine's verdicts on this goal are not certain. */
  unproved?: boolean;
  /** The engine's answers to first moves, where they take long to work out. */
  replies?: (Answer & { move: string })[];
  solutions?: string[];
  /** The moves of the main solution. */
  answer?: string[];
  lines?: Line[];
  /** What is to be tapped or counted. */
  subject?: string;
  /** Those points, in the sets that count as one. */
  units?: string[][];
  hints?: TextID[];
  done?: TextID;
  otherwise?: TextID;
  working?: TextID;
  level?: Level;
  guide?: boolean;
}

/** A record whose first `from` actions only set the scene. */
export interface Situation {
  record: GameRecord;
  from: number;
}

export interface Shown {
  board: BoardView;
  over: boolean;
  /** Who has won without a count. */
  winner?: Color;
}

/** The codes of engine/exercise/reason.go. Each but "" and "captured" has a message. */
export type Reason =
  | ("" | "captured" | "trapped" | "safe" | "connected" | "apart")
  | ("too-slow" | "liberty-left" | "not-atari" | "out-of-chase" | "needless")
  | ("alive" | "lives" | "dead" | "ko" | "only-ko" | "seki");

export interface Answer {
  outcome: "solved" | "continue" | "failed" | "unproved";
  /** The best defence, or the refutation. */
  line: string[];
  reason: Reason;
  /** The liberties that the reason speaks of. */
  points?: string[];
}

declare module "../engine/client" {
  interface Ops {
    lessonBoard: { request: Situation & { look?: Look; marks?: Pick<Look, "notes">; drawn: string }; reply: Shown };
    /** Judges the learner's last move. */
    lessonAnswer: { request: Situation & { goal: Goal }; reply: Answer };
    /** Finds the learner's best move, if any is proved. */
    lessonHint: { request: Situation & { goal: Goal }; reply: { line: string[] } };
  }
}
