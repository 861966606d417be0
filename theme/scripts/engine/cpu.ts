import type { GameRecord } from "./client";

/** 1 is for a first game, 2 for someone who has finished the course, and 3 is the CPU's best. */
export type Level = 1 | 2 | 3;

declare module "./client" {
  interface Ops {
    /** Chooses an action at the record's cursor. The CPU never resigns. */
    cpuMove: {
      request: {
        record: GameRecord;
        /** Counts only without `strength`. */
        level?: Level;
        /** A rung of the ladder, from 1 to 12. */
        strength?: number | undefined;
        /** A whole number. One seed can serve a whole game. */
        seed: number;
        /** Bounds level 3 by work in place of time, so that the seed decides the move. */
        visits?: number;
      };
      reply: {
        action: string;
        /** How many network evaluations or playouts it took. */
        work: number;
      };
    };
    /** Thinks for a few seconds on the opponent's time, which helps the next move at the top strength. */
    cpuPonder: {
      request: { record: GameRecord };
      reply: Record<string, never>;
    };
  }
}
