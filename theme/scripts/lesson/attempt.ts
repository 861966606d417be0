/** How a learner got on with an exercise until it was first solved. Doing it again later changes nothing here. */

export interface Attempt {
  solved: boolean;
  /** How many wrong answers were given. */
  mistakes: number;
  /** Whether a hint was taken or the answer shown. */
  helped: boolean;
  /**
   * The first wrong answer. Where moves are played, it is the actions from the start up to the mistake.
   * Otherwise it is one item: the point tapped, the number typed, or the option chosen, counted from 1.
   */
  wrong?: string[];
}

/** "tried" has been begun and is not solved; "none" has not been begun. */
export type Outcome = "first" | "retries" | "help" | "tried" | "none";

const LONGEST_WRONG_ANSWER = 60;
const LONGEST_ACTION = 12;

export const UNTRIED: Attempt = { solved: false, mistakes: 0, helped: false };

export function outcomeOf({ solved, mistakes, helped }: Attempt = UNTRIED): Outcome {
  if (!solved) return mistakes > 0 || helped ? "tried" : "none";
  if (helped) return "help";
  return mistakes > 0 ? "retries" : "first";
}

function isWrongAnswer(value: unknown): value is string[] {
  if (!Array.isArray(value) || value.length === 0 || value.length > LONGEST_WRONG_ANSWER) return false;
  return value.every((action) => typeof action === "string" && action.length <= LONGEST_ACTION);
}

/** Checks an attempt from storage or a file. */
export function readAttempt(value: unknown): Attempt | undefined {
  const { solved, mistakes, helped, wrong }: Partial<Record<keyof Attempt, unknown>> = value ?? {};
  if (typeof solved !== "boolean" || typeof helped !== "boolean") return undefined;
  if (typeof mistakes !== "number" || !Number.isSafeInteger(mistakes) || mistakes < 0) return undefined;
  return { solved, mistakes, helped, ...(isWrongAnswer(wrong) && { wrong }) };
}

/**
 * Joins two accounts of one learner's attempt. The order does not matter, and joining the same again changes
 * nothing. A mistake is never forgotten, so a fresh start on another device cannot improve a result.
 */
export function mergeAttempts(known: Attempt, added: Attempt): Attempt {
  const wrong = known.wrong ?? added.wrong;
  return {
    solved: known.solved || added.solved,
    mistakes: Math.max(known.mistakes, added.mistakes),
    helped: known.helped || added.helped,
    ...(wrong && { wrong }),
  };
}
