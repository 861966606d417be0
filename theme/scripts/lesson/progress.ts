/** What the learner has done, kept in this browser. Its keys are routes without a language, so all languages share it. */
import { config } from "../site/config";
import { read, write } from "../site/storage";

const KEY = "progress";
const FORMAT = "hoshi-progress";
const VERSION = 1;
const KEPT_MISSES = 10;

/** Times are milliseconds since 1970. */
export interface ExerciseProgress {
  /** When it was last solved. */
  solved?: number;
  /** When it was last failed or given up, oldest first. */
  misses: number[];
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
  for (const [key, { solved, misses }] of entries(data.exercises)) {
    const times = Array.isArray(misses) ? misses.filter(isTime) : [];
    progress.exercises.set(key, { ...(isTime(solved) && { solved }), misses: times });
  }
  for (const [route, { visited, step, finished }] of entries(data.chapters)) {
    if (isTime(visited) && typeof step === "string") {
      progress.chapters.set(route, { visited, step, finished: finished === true });
    }
  }
  return progress;
}

export function format({ exercises, chapters }: Progress): string {
  const data = { exercises: Object.fromEntries(exercises), chapters: Object.fromEntries(chapters) };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...data });
}

/** What could not be stored, so that this page at least remembers. */
let unsaved: Progress | undefined;

export function load(): Progress {
  const stored = unsaved ?? parse(read(KEY) ?? "");
  return typeof stored === "string" ? { exercises: new Map(), chapters: new Map() } : stored;
}

/** Changes the progress as it is stored now, so that tabs do not undo each other. Returns whether it was kept. */
function update(change: (progress: Progress) => void): boolean {
  const text = read(KEY);
  const stored = text === null ? undefined : parse(text);
  if (stored === "not-progress") write(`${KEY}-damaged`, text);
  const progress = load();
  change(progress);
  const kept = stored !== "newer" && write(KEY, format(progress));
  unsaved = kept ? undefined : progress;
  return kept;
}

function mergeExercise({ exercises }: Progress, key: string, added: ExerciseProgress): void {
  const known = exercises.get(key);
  const solved = Math.max(known?.solved ?? 0, added.solved ?? 0);
  const misses = [...new Set([...(known?.misses ?? []), ...added.misses])].sort((a, b) => a - b).slice(-KEPT_MISSES);
  exercises.set(key, { ...(solved > 0 && { solved }), misses });
}

function mergeChapter({ chapters }: Progress, route: string, added: ChapterProgress): void {
  const known = chapters.get(route) ?? added;
  const latest = known.visited > added.visited ? known : added;
  chapters.set(route, { ...latest, finished: known.finished || added.finished });
}

export function recordSolved(key: string): boolean {
  return update((progress) => mergeExercise(progress, key, { solved: Date.now(), misses: [] }));
}

export function recordMiss(key: string): boolean {
  return update((progress) => mergeExercise(progress, key, { misses: [Date.now()] }));
}

export function recordStep(route: string, step: string, finished: boolean): boolean {
  return update((progress) => mergeChapter(progress, route, { visited: Date.now(), step, finished }));
}

/** Adds progress from elsewhere. Nothing that is known here is lost. */
export function merge(added: Progress): boolean {
  return update((progress) => {
    for (const [key, exercise] of added.exercises) mergeExercise(progress, key, exercise);
    for (const [route, chapter] of added.chapters) mergeChapter(progress, route, chapter);
  });
}

export function isSolved(progress: Progress, route: string, id: string): boolean {
  return progress.exercises.get(exerciseKey(route, id))?.solved !== undefined;
}
