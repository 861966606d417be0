/** What comes back for practice, and when. Each item has a key of its own, so tabs do not overwrite each other. */
import type { Color, GameRecord } from "../engine/client";
import { config } from "../site/config";
import { keys, read, write } from "../site/storage";
import type { Moment } from "./ops";

const VERSION = 1;
const START = "practice:";
const DAY = 24 * 60 * 60 * 1000;
/** The days until an item returns, by how many times running it has been solved. After the last it is learned. */
const INTERVALS = [1, 3, 7, 16, 35];
const MOST_ITEMS = 100;

/** The query parameter that opens practice at a table, and names the exercise to practise in a lesson. */
export const PRACTICE = "practice";

export interface Exercise {
  /** The lesson's path after the language's root, such as "lessons/go/ko/". */
  page: string;
  id: string;
  /** What it asks, in the language in which it was missed. */
  prompt: string;
}

interface GameMoment {
  record: GameRecord;
  moment: Moment;
  /** Who played the game, and when it was reviewed. Older items lack both. */
  players?: Record<Color, string>;
  played?: number;
}

export type Subject = ({ kind: "exercise"; lang: string } & Exercise) | ({ kind: "moment" } & GameMoment);

export type Item = Subject & { key: string; streak: number; due: number };

function isItem(value: Item | null): boolean {
  if (!Number.isInteger(value?.streak) || typeof value?.due !== "number") return false;
  if (value.kind === "exercise") return [value.page, value.id, value.prompt].every((text) => typeof text === "string");
  const lists = [value.record?.actions, value.moment?.played, value.moment?.better, value.moment?.points];
  return value.kind === "moment" && lists.every(Array.isArray);
}

function load(key: string): Item | undefined {
  try {
    const stored = JSON.parse(read(START + key) ?? "null");
    return stored?.version === VERSION && isItem(stored) ? { ...stored, key } : undefined;
  } catch {
    return undefined;
  }
}

function store(key: string, subject: Subject, streak: number): boolean {
  const days = INTERVALS[streak];
  if (days === undefined) return write(START + key, null);
  // From midnight, so that what was missed in the evening is there the next morning.
  const due = new Date(Date.now() + days * DAY).setHours(0, 0, 0, 0);
  return write(START + key, JSON.stringify({ ...subject, key: undefined, version: VERSION, streak, due }));
}

/** Everything that is to be practised, the soonest first. */
export function practiceItems(): Item[] {
  const items = keys(START).flatMap((key) => load(key.slice(START.length)) ?? []);
  return items.sort((a, b) => a.due - b.due || a.key.localeCompare(b.key));
}

export function isDue(item: Item): boolean {
  return item.due <= Date.now();
}

export function forget(key: string): void {
  write(START + key, null);
}

/** Adds a subject that is not there yet. When there are too many, the best known makes room. */
export function remember(key: string, subject: Subject): boolean {
  if (load(key)) return true;
  const surplus = practiceItems().sort((a, b) => a.streak - b.streak || b.due - a.due);
  for (const item of surplus.slice(MOST_ITEMS - 1)) forget(item.key);
  return store(key, subject, 0);
}

/** A miss starts the intervals again. A success counts only once the item is due. */
export function noteAttempt(key: string, solved: boolean): void {
  const item = load(key);
  if (item && (!solved || isDue(item))) store(key, item, solved ? item.streak + 1 : 0);
}

/** For lessons: call it with false on each wrong answer or shown solution, and with true on each right one. */
export function noteExercise(exercise: Exercise, solved: boolean): void {
  const key = `exercise:${exercise.page}#${exercise.id}`;
  if (!solved) remember(key, { kind: "exercise", lang: config.lang, ...exercise });
  noteAttempt(key, solved);
}

/** The address that opens practice, or "" if the site has no table. */
export function practiceURL(): string {
  const table = config.games[0]?.play;
  return table ? `${table}?${PRACTICE}` : "";
}
