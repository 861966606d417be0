import { type Catalog, choosePuzzle, dailyPuzzle, type Wish } from "../../scripts/puzzles/choose";
import {
  chanceOfSolving,
  gradeFor,
  NEWCOMER,
  PLACEMENT_LENGTH,
  place,
  placementGrade,
  rate,
  standingIn,
  type Try,
} from "../../scripts/puzzles/rating";
import { loadRating, saveRating } from "../../scripts/puzzles/stored";
import { read, write } from "../../scripts/site/storage";
import released from "../testdata/puzzles/rating-v1.json";
import { same } from "./check";

const STRENGTHS = [2, 5, 8];
const LEARNERS = 300;

function seeded(): () => number {
  let seed = 1;
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/** A bank with so many puzzles in each grade. An id is the grade, a hyphen and a number. */
function bankOf(size: number, grades = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]): Catalog {
  const lists = new Map(grades.map((grade) => [grade, Array.from({ length: size }, (_, n) => `${grade}-${n}`)]));
  return { grades: () => grades, ids: async (_, grade) => lists.get(grade) ?? [] };
}

function wish(grade: number, seen: Map<string, number>, random: number): Wish {
  return { game: "go", grade, themes: [], lastSeen: (id) => seen.get(id), random };
}

/**
 * Returns whether each of a newcomer's first sixty puzzles went right. The learner's strength is the grade
 * at which the odds are three to one, and the slope is how fast their logarithm falls from there.
 */
async function simulate(bank: Catalog, strength: number, slope: number, random: () => number): Promise<boolean[]> {
  const seen = new Map<string, number>();
  const results: boolean[] = [];
  for (let rating = NEWCOMER; results.length < 60; ) {
    const id = (await choosePuzzle(bank, wish(gradeFor(rating.level, random()), seen, random()))) ?? "";
    seen.set(id, results.length);
    const grade = Number.parseInt(id, 10);
    const odds = 3 * Math.exp(slope * (strength - grade));
    const right = random() < odds / (1 + odds);
    rating = rate(rating, { grade, right });
    results.push(right);
  }
  same("the different puzzles", seen.size, results.length);
  return results;
}

export async function learnersSettleAtThreeInFour(): Promise<string> {
  const [bank, random] = [bankOf(60), seeded()];
  let report = "";
  for (const strength of STRENGTHS) {
    // The rating supposes a slope of 1, and real learners need not agree.
    for (const slope of [0.7, 1, 1.5]) {
      const runs: boolean[][] = [];
      while (runs.length < LEARNERS) runs.push(await simulate(bank, strength, slope, random));
      for (const [from, to] of [
        [20, 30],
        [30, 60],
      ] as const) {
        const results = runs.flatMap((run) => run.slice(from, to));
        const percent = (100 * results.filter(Boolean).length) / results.length;
        const line = `strength ${strength}, slope ${slope}, puzzles ${from + 1} to ${to}: ${percent.toFixed(1)}% right`;
        same(line, percent >= 70 && percent <= 80, true);
        report += `${line}\n`;
      }
    }
  }
  return report;
}

export function thePlacementRunIsWithinAGrade(): string {
  const random = seeded();
  let report = "";
  for (const strength of STRENGTHS) {
    let miss = 0;
    for (let learner = 0; learner < LEARNERS; learner++) {
      const tries: Try[] = [];
      while (tries.length < PLACEMENT_LENGTH) {
        const grade = placementGrade(tries);
        tries.push({ grade, right: random() < chanceOfSolving(strength, grade) });
      }
      miss += Math.abs(place(NEWCOMER, tries).level - strength) / LEARNERS;
    }
    const line = `strength ${strength}: off by ${miss.toFixed(2)} grades on average`;
    same(line, miss < 1, true);
    report += `${line}\n`;
  }
  return report;
}

export async function aSmallBankRepeatsTheOldestPuzzleNearTheLevel(): Promise<void> {
  const bank = bankOf(1, [2, 3, 9]);
  const seen = new Map<string, number>();
  const order: string[] = [];
  for (let time = 0; time < 4; time++) {
    order.push((await choosePuzzle(bank, wish(1, seen, 0.5))) ?? "");
    seen.set(order.at(-1) ?? "", time);
  }
  same("the puzzles", order, ["2-0", "3-0", "2-0", "3-0"]);
  same("from an empty bank", await choosePuzzle(bankOf(1, []), wish(1, seen, 0.5)), undefined);
}

export async function theDailyPuzzleLastsADayAndDoesNotComeBackSoon(): Promise<void> {
  const bank = bankOf(210);
  const on = (day: number, hour: number) => dailyPuzzle(bank, "go", new Date(2031, 0, day, hour, 30));
  same("at night", await on(4, 23), await on(4, 0));
  const year = await Promise.all(Array.from({ length: 365 }, (_, day) => on(day + 1, 12)));
  same("the different puzzles of a year", new Set(year).size, 365);
}

export function storedRatingsAreReadWithCare(): void {
  const stored = (text: string) => {
    write("puzzles", text);
    const { level, tries, themes } = loadRating("go");
    return [level, tries, ...Object.values(themes).map(standingIn)];
  };
  same("the first version", stored(JSON.stringify(released)), [4.25, 40, "weak"]);
  saveRating("crystal", NEWCOMER);
  same("after another game's is saved", loadRating("go").level, 4.25);
  const high = { level: 99, tries: 1, misses: 0, themes: { kill: null } };
  same("out of range", stored(JSON.stringify({ version: 1, games: { go: high } })), [10, 1]);
  same("a wrong type", stored('{"version": 1, "games": {"go": {"level": "high"}}}'), [1, 0]);
  same("no JSON", stored("[nonsense"), [1, 0]);

  const newer = JSON.stringify({ version: 2, games: { go: high } });
  same("a newer version", stored(newer), [1, 0]);
  saveRating("crystal", NEWCOMER);
  same("what the newer version stored", read("puzzles"), newer);
}
