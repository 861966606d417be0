/** Which puzzle comes next. */
import type { Bank } from "./bank";

/** How many grades away to look for a new puzzle, before one that has been seen comes back. */
const REACH = 1;
const THEME_REACH = 2;

/** The daily puzzle's grade from Monday to Sunday. */
const DAILY_GRADES = [2, 3, 3, 4, 4, 5, 6];
/** The first of January 1970 was a Thursday. */
const EPOCH_WEEKDAY = 3;
const DAY = 24 * 60 * 60 * 1000;

export type Catalog = Pick<Bank, "grades" | "ids">;

export interface Wish {
  game: string;
  grade: number;
  /** Any of these will do. None stands for all. */
  themes: string[];
  /** When the learner last met a puzzle, or undefined if never. */
  lastSeen(id: string): number | undefined;
  /** From 0 to 1. */
  random: number;
}

/** The nearest first, and of two as near the easier. */
function byDistance(grades: number[], wanted: number): number[] {
  return [...grades].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || a - b);
}

/** Chooses a new puzzle near a grade, or else the one that was seen longest ago. */
export async function choosePuzzle(bank: Catalog, wish: Wish): Promise<string | undefined> {
  const { game, themes, lastSeen } = wish;
  const grades = byDistance(bank.grades(game, themes), wish.grade);
  const nearest = Math.abs((grades[0] ?? 0) - wish.grade);
  const reach = nearest + (themes.length > 0 ? THEME_REACH : REACH);
  const seen: string[] = [];
  for (const grade of grades.filter((each) => Math.abs(each - wish.grade) <= reach)) {
    const ids = await bank.ids(game, grade, themes);
    const fresh = ids.filter((id) => lastSeen(id) === undefined);
    if (fresh.length > 0) return fresh[Math.floor(wish.random * fresh.length)];
    seen.push(...ids);
  }
  return seen.sort((a, b) => (lastSeen(a) ?? 0) - (lastSeen(b) ?? 0))[0];
}

/** The puzzle of a date on the learner's calendar. It depends on nothing else, so everyone gets the same. */
export async function dailyPuzzle(bank: Catalog, game: string, date: Date): Promise<string | undefined> {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
  const daysSinceAMonday = day + EPOCH_WEEKDAY;
  const [week, weekday] = [Math.floor(daysSinceAMonday / 7), daysSinceAMonday % 7];
  const schedule = DAILY_GRADES.map((wanted) => byDistance(bank.grades(game), wanted)[0] ?? 0);
  const grade = schedule[weekday] ?? 0;
  // Each grade's list is gone through in order, so no puzzle comes back before all the others have had their day.
  const count = (grades: number[]): number => grades.filter((each) => each === grade).length;
  const earlier = week * count(schedule) + count(schedule.slice(0, weekday));
  const ids = await bank.ids(game, grade);
  return ids[earlier % ids.length];
}
