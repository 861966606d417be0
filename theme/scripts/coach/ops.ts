/** The ops of engine/api/coach.go. */
import type { Color, GameRecord } from "../engine/client";

/** A move beside a better one. */
export interface Moment {
  /** Counted from 1. */
  move: number;
  color: Color;
  pointsLost: number;
  /** Lines of play that start with the two moves. */
  played: string[];
  better: string[];
  /** A code of engine/review, or "" if none is proved. */
  reason: string;
  /** The stones, gaps or eye that the reason speaks of. */
  points: string[];
}

export interface Review {
  /** Black's lead at the start and after each move. */
  leads: number[];
  /** Up to three for each colour, the worst first. */
  mistakes: Moment[];
}

declare module "../engine/client" {
  interface Ops {
    /** Reviews the whole line, for one colour or both. */
    review: { request: { record: GameRecord; color?: Color }; reply: Review };
    /** Weighs the action before the cursor. */
    coachJudge: { request: { record: GameRecord }; reply: { moment: Moment } };
    /** Weighs the action before the cursor as a second try at a mistake. `moment` sets it beside the better move. */
    coachRetry: { request: { record: GameRecord; mistake: Moment }; reply: { good: boolean; moment: Moment } };
    /** Finds a good action at the cursor, as the better move beside a pass. */
    coachHint: { request: { record: GameRecord }; reply: { moment: Moment } };
    /** The groups of the player to move that the last action put in atari. */
    coachAtari: { request: { record: GameRecord }; reply: { groups: { stones: string[]; liberty: string }[] } };
    /** Black's lead, and the points that each colour will probably gain. */
    coachEstimate: { request: { record: GameRecord }; reply: { lead: number; black: string[]; white: string[] } };
  }
}
