/**
 * How strong the learner is, as the grade at which three puzzles in four go right.
 *
 * Each first try moves the level by the difference between what happened and what was expected. At the
 * learner's own level, one miss thus undoes three successes, so the level comes to rest at three in four
 * even if the grades are further apart or closer together than SLOPE supposes. Nothing here looks at the date.
 */

export const MIN_GRADE = 1;
export const MAX_GRADE = 10;

/** The odds of solving a puzzle at one's own level. */
const TARGET_ODDS = 3;
/** How much the logarithm of the odds falls from one grade to the next. */
const SLOPE = 1;
/** A newcomer's level rises fast. Each miss shows that it is near, and makes the steps smaller. */
const FIRST_STEP = 3.2;
const SETTLED_STEP = 0.6;
const MISSES_TO_HALVE_STEP = 2;

/** The tries after which a theme can be called strong or weak, and by how much they must then beat or miss expectation. */
const FEWEST_THEME_TRIES = 6;
const CLEAR_THEME_EDGE = 0.15;

export const PLACEMENT_LENGTH = 8;

export interface ThemeRecord {
  tries: number;
  right: number;
  /** How many of the tries should have gone right, going by the level at the time. */
  expected: number;
}

export interface Rating {
  level: number;
  tries: number;
  misses: number;
  themes: Record<string, ThemeRecord | undefined>;
}

/** The first try at a puzzle. With a hint or a mistake it is not right. */
export interface Try {
  grade: number;
  right: boolean;
  themes?: string[] | undefined;
}

export const NEWCOMER: Rating = { level: MIN_GRADE, tries: 0, misses: 0, themes: {} };

export function chanceOfSolving(level: number, grade: number): number {
  const odds = TARGET_ODDS * Math.exp(SLOPE * (level - grade));
  return odds / (1 + odds);
}

export function clampLevel(level: number): number {
  return Math.min(Math.max(level, MIN_GRADE), MAX_GRADE);
}

export function rate(rating: Rating, { grade, right, themes = [] }: Try): Rating {
  const expected = chanceOfSolving(rating.level, grade);
  const step = Math.max(FIRST_STEP / (1 + rating.misses / MISSES_TO_HALVE_STEP), SETTLED_STEP);
  const records = { ...rating.themes };
  for (const theme of themes) {
    const known = records[theme] ?? { tries: 0, right: 0, expected: 0 };
    records[theme] = {
      tries: known.tries + 1,
      right: known.right + Number(right),
      expected: known.expected + expected,
    };
  }
  return {
    level: clampLevel(rating.level + step * (Number(right) - expected)),
    tries: rating.tries + 1,
    // A miss far above one's level, as at the daily puzzle, tells nothing of where the level lies.
    misses: rating.misses + Number(!right && expected > 0.5),
    themes: records,
  };
}

/** Rounds a level up or down by chance, so that the grades average out at it. `random` is from 0 to 1. */
export function gradeFor(level: number, random: number): number {
  return Math.floor(level + random);
}

export function standingIn(record: ThemeRecord | undefined): "strong" | "weak" | undefined {
  if (!record || record.tries < FEWEST_THEME_TRIES) return undefined;
  const edge = (record.right - record.expected) / record.tries;
  if (Math.abs(edge) < CLEAR_THEME_EDGE) return undefined;
  return edge > 0 ? "strong" : "weak";
}

/** The mean of all levels, each weighted by how well it explains the tries of a placement run. */
export function placementLevel(tries: Try[]): number {
  let [sum, weights] = [0, 0];
  for (let level = MIN_GRADE - 2; level <= MAX_GRADE + 1; level += 0.25) {
    let weight = 1;
    for (const { grade, right } of tries) {
      const chance = chanceOfSolving(level, grade);
      weight *= right ? chance : 1 - chance;
    }
    sum += weight * level;
    weights += weight;
  }
  return clampLevel(sum / weights);
}

/** The grade to ask next in a placement run. A try tells most when its chances are even. */
export function placementGrade(tries: Try[]): number {
  return Math.round(clampLevel(placementLevel(tries) + Math.log(TARGET_ODDS) / SLOPE));
}

/** The rating after a placement run. Its misses make the next steps as small as if they had come in practice. */
export function place(rating: Rating, tries: Try[]): Rating {
  const misses = tries.filter(({ right }) => !right).length;
  return { ...rating, level: placementLevel(tries), tries: rating.tries + tries.length, misses };
}
