/** The ways to go through the puzzles. A mode says what comes next, and what a first try counts for. */
import { isDue, practiceItems } from "../coach/schedule";
import { exerciseKey, load } from "../lesson/progress";
import { config } from "../site/config";
import { formatList, t } from "../site/messages";
import { type Bank, gameOf, PUZZLES_ROUTE, type Puzzle, themeName } from "./bank";
import { choosePuzzle, dailyPuzzle } from "./choose";
import { gradeFor, PLACEMENT_LENGTH, place, placementGrade, rate, type Try } from "./rating";
import { loadRating, saveRating } from "./stored";

/** Puzzles that are due for practice come between the new ones: one in so many. */
const PRACTICE_EVERY = 3;

export interface Mode {
  /** Stands above the puzzle. */
  caption(): string;
  /** Nothing means that the mode is at its end. */
  next(): Promise<Puzzle | undefined>;
  /** Hears of the first try at each showing. `isNew` says that the learner had never met the puzzle. */
  note(puzzle: Puzzle, right: boolean, isNew: boolean): void;
  /** A test allows one try, counts a skip as a miss, and stays out of progress and practice. */
  isTest?: boolean;
  /** It has only one puzzle, and training follows. */
  isSingle?: boolean;
  /** The puzzle looks the same for everyone, even if it has been seen. */
  isShared?: boolean;
}

/** When each puzzle was last shown on this page, so that one that is skipped does not come straight back. */
const shownAt = new Map<string, number>();

export function noteShown(id: string): void {
  shownAt.set(id, Date.now());
}

function choose(bank: Bank, game: string, grade: number, themes: string[]): Promise<string | undefined> {
  const { exercises } = load();
  const lastSeen = (id: string): number | undefined => {
    const known = exercises.get(exerciseKey(PUZZLES_ROUTE, id));
    return shownAt.get(id) ?? (known && Math.max(known.solved ?? 0, ...known.misses));
  };
  return choosePuzzle(bank, { game, grade, themes, lastSeen, random: Math.random() });
}

async function fetchChosen(bank: Bank, id: Promise<string | undefined>): Promise<Puzzle | undefined> {
  return bank.fetch((await id) ?? "");
}

/** Only a puzzle that is new says anything of the learner's strength. */
function rateFirstTry(puzzle: Puzzle, right: boolean, isNew: boolean): void {
  const game = gameOf(puzzle);
  if (isNew) saveRating(game, rate(loadRating(game), { grade: puzzle.grade, themes: puzzle.themes, right }));
}

/** Finds a puzzle that the practice schedule has due. */
async function duePuzzle(bank: Bank, game: string, themes: string[]): Promise<Puzzle | undefined> {
  for (const item of practiceItems().filter(isDue)) {
    if (item.kind !== "exercise" || `/${item.page}` !== PUZZLES_ROUTE || shownAt.has(item.id)) continue;
    const puzzle = await bank.fetch(item.id);
    const fits = themes.length === 0 || themes.some((theme) => puzzle?.themes?.includes(theme));
    if (puzzle && gameOf(puzzle) === game && fits) return puzzle;
  }
  return undefined;
}

/** Puzzles at the learner's level without end, on some themes or on all. */
export function training(bank: Bank, game: string, themes: string[]): Mode {
  return {
    caption: () => (themes.length > 0 ? formatList(themes.map(themeName)) : ""),
    async next() {
      const due = shownAt.size % PRACTICE_EVERY === 1 ? await duePuzzle(bank, game, themes) : undefined;
      return due ?? fetchChosen(bank, choose(bank, game, gradeFor(loadRating(game).level, Math.random()), themes));
    },
    note: rateFirstTry,
  };
}

/** The one puzzle that a link names. It looks as it did to whoever sent the link, unless it is there for practice. */
export function single(bank: Bank, id: string, isPractice: boolean): Mode {
  return { caption: () => "", next: () => bank.fetch(id), note: rateFirstTry, isSingle: true, isShared: !isPractice };
}

export function daily(bank: Bank, game: string): Mode {
  const today = new Date();
  const date = new Intl.DateTimeFormat(config.lang, { dateStyle: "long" }).format(today);
  return {
    caption: () => t("puzzles.daily.caption", { date }),
    next: () => fetchChosen(bank, dailyPuzzle(bank, game, today)),
    note: rateFirstTry,
    isSingle: true,
    isShared: true,
  };
}

/** A few puzzles that close in on the level of someone who already plays. */
export function placement(bank: Bank, game: string): Mode {
  const tries: Try[] = [];
  return {
    caption: () => t("puzzles.placement.caption", { number: tries.length + 1, total: PLACEMENT_LENGTH }),
    async next() {
      if (tries.length >= PLACEMENT_LENGTH) return undefined;
      return fetchChosen(bank, choose(bank, game, placementGrade(tries), []));
    },
    note({ grade }, right) {
      tries.push({ grade, right });
      if (tries.length === PLACEMENT_LENGTH) saveRating(game, place(loadRating(game), tries));
    },
    isTest: true,
  };
}
