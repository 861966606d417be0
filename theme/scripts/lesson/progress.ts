/** What the learner has done, kept in this browser. Its keys are routes without a language, so all languages share it. */
import { config } from "../site/config";
import { currentSlot, read, type Slot, write } from "../site/storage";
import { type Attempt, mergeAttempts, readAttempt, UNTRIED } from "./attempt";

export const KEY = "progress";
const FORMAT = "hoshi-progress";
const VERSION = 1;
const KEPT_MISSES = 10;

/** Times are milliseconds since 1970. */
export interface ExerciseProgress {
  /** When it was last solved. */
  solved?: number;
  /** When it was last failed or given up, oldest first. */
  misses: number[];
  /** How it went until it was first solved. */
  attempt: Attempt;
}

export interface ChapterProgress {
  visited: number;
  /** The anchor of the step last seen. */
  step: string;
  /** Whether the last step has ever been reached. */
  finished: boolean;
}

export interface Progress {
  /** By `exerciseKey`. */
  exercises: Map<string, ExerciseProgress>;
  /** By route, such as "/lessons/go/ko/". */
  chapters: Map<string, ChapterProgress>;
}

export type Fault = "not-progress" | "newer";

/** The route of this page. */
export function currentRoute(): string {
  return decodeURIComponent(`/${location.pathname.slice(config.root.length)}`).replace(/index\.html$/, "");
}

export function exerciseKey(route: string, id: string): string {
  return `${route}#${id}`;
}

function isTime(value: unknown): value is number {
  return typeof value === "number" && value > 0 && Number.isFinite(value);
}

function entries(value: unknown): [string, Record<string, unknown>][] {
  return Object.entries(value ?? {}).filter(([key, item]) => key.startsWith("/") && item && typeof item === "object");
}

/** Older progress has no account of its attempts. Its misses stand for mistakes; hints were not recorded. */
function guessAttempt(solved: unknown, misses: number[]): Attempt {
  const before = isTime(solved) ? misses.filter((time) => time < solved) : misses;
  return { solved: isTime(solved), mistakes: before.length, helped: false };
}

/** Reads stored or exported progress. Entries that make no sense are left out. */
export function parse(text: string): Progress | Fault {
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text);
  } catch {
    return "not-progress";
  }
  if (data?.format !== FORMAT || typeof data.version !== "number") return "not-progress";
  if (data.version > VERSION) return "newer";
  const progress: Progress = { exercises: new Map(), chapters: new Map() };
  for (const [key, { solved, misses, attempt }] of entries(data.exercises)) {
    const times = Array.isArray(misses) ? misses.filter(isTime) : [];
    progress.exercises.set(key, {
      ...(isTime(solved) && { solved }),
      misses: times,
      attempt: readAttempt(attempt) ?? guessAttempt(solved, times),
    });
  }
  for (const [route, { visited, step, finished }] of entries(data.chapters)) {
    if (isTime(visited) && typeof step === "string") {
      progress.chapters.set(route, { visited, step, finished: finished === true });
    }
  }
  return progress;
}

/** Writes progress as JSON, with any further members that a file is to have. */
export function format({ exercises, chapters }: Progress, more: object = {}): string {
  const data = { exercises: Object.fromEntries(exercises), chapters: Object.fromEntries(chapters) };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...data, ...more });
}

/** What could not be stored, so that this page at least remembers. */
const unsaved = new Map<Slot, Progress>();

export function load(slot: Slot = currentSlot): Progress {
  const stored = unsaved.get(slot) ?? parse(read(KEY, slot) ?? "");
  return typeof stored === "string" ? { exercises: new Map(), chapters: new Map() } : stored;
}

/** Changes the progress as it is stored now, so that tabs do not undo each other. Returns whether it was kept. */
function update(change: (progress: Progress) => void, slot: Slot = currentSlot): boolean {
  const text = read(KEY, slot);
  const stored = text === null ? undefined : parse(text);
  if (stored === "not-progress") write(`${KEY}-damaged`, text, slot);
  const progress = load(slot);
  change(progress);
  const kept = stored !== "newer" && write(KEY, format(progress), slot);
  if (kept) unsaved.delete(slot);
  else unsaved.set(slot, progress);
  return kept;
}

function mergeExercise({ exercises }: Progress, key: string, added: ExerciseProgress): void {
  const known = exercises.get(key);
  const solved = Math.max(known?.solved ?? 0, added.solved ?? 0);
  const misses = [...new Set([...(known?.misses ?? []), ...added.misses])].sort((a, b) => a - b).slice(-KEPT_MISSES);
  const attempt = mergeAttempts(known?.attempt ?? UNTRIED, added.attempt);
  exercises.set(key, { ...(solved > 0 && { solved }), misses, attempt });
}

function mergeChapter({ chapters }: Progress, route: string, added: ChapterProgress): void {
  const known = chapters.get(route) ?? added;
  const latest = known.visited > added.visited ? known : added;
  chapters.set(route, { ...latest, finished: known.finished || added.finished });
}

/** What a learner can do with an exercise. `wrong` is as in an attempt. */
export type Deed = { kind: "solved" | "hint" | "shown" } | { kind: "mistake"; wrong: string[] };

function afterDeed(attempt: Attempt, deed: Deed): Attempt {
  if (attempt.solved) return attempt;
  if (deed.kind === "solved") return { ...attempt, solved: true };
  if (deed.kind !== "mistake") return { ...attempt, helped: true };
  return { wrong: deed.wrong, ...attempt, mistakes: attempt.mistakes + 1 };
}

/** Returns whether the deed could be stored. */
export function recordDeed(key: string, deed: Deed): boolean {
  const missed = deed.kind === "mistake" || deed.kind === "shown";
  return update((progress) =>
    mergeExercise(progress, key, {
      ...(deed.kind === "solved" && { solved: Date.now() }),
      misses: missed ? [Date.now()] : [],
      attempt: afterDeed(attemptAt(progress, key), deed),
    }),
  );
}

export function attemptAt(progress: Progress, key: string): Attempt {
  return progress.exercises.get(key)?.attempt ?? UNTRIED;
}

export function recordStep(route: string, step: string, finished: boolean): boolean {
  return update((progress) => mergeChapter(progress, route, { visited: Date.now(), step, finished }));
}

/** Adds progress from elsewhere. Nothing that is known here is lost. */
export function merge(added: Progress, slot: Slot = currentSlot): boolean {
  return update((progress) => {
    for (const [key, exercise] of added.exercises) mergeExercise(progress, key, exercise);
    for (const [route, chapter] of added.chapters) mergeChapter(progress, route, chapter);
  }, slot);
}

export function isSolved(progress: Progress, route: string, id: string): boolean {
  return progress.exercises.get(exerciseKey(route, id))?.solved !== undefined;
}
