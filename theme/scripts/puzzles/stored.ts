/** The learner's ratings, one for each game, as this browser keeps them. */
import { read, write } from "../site/storage";
import { clampLevel, NEWCOMER, type Rating, type ThemeRecord } from "./rating";

const KEY = "puzzles";
const VERSION = 1;

interface Stored {
  version: number;
  /** When it was last changed. Of two copies, the newer is kept. */
  updated: number;
  games: Record<string, Partial<Rating> | undefined>;
}

/** What could not be stored, so that this page at least remembers. */
const unsaved = new Map<string, Rating>();

function readStored(): Partial<Stored> {
  try {
    return JSON.parse(read(KEY) ?? "null") ?? {};
  } catch {
    return {};
  }
}

function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}

function isThemeRecord(record: ThemeRecord | undefined): boolean {
  return [record?.tries, record?.right, record?.expected].every(isAmount);
}

/** A rating that makes no sense is a newcomer's. */
export function loadRating(game: string): Rating {
  const stored = readStored();
  const { level, tries, misses, themes } =
    unsaved.get(game) ?? (stored.version === VERSION && stored.games?.[game] ? stored.games[game] : {});
  if (!isAmount(level) || !isAmount(tries) || !isAmount(misses)) return NEWCOMER;
  const records = Object.entries(themes ?? {}).filter(([, record]) => isThemeRecord(record));
  return { level: clampLevel(level), tries, misses, themes: Object.fromEntries(records) };
}

/** Leaves alone what a newer version of the site has stored. */
export function saveRating(game: string, rating: Rating): void {
  const stored = readStored();
  const isNewer = (stored.version ?? 0) > VERSION;
  const changed: Stored = { version: VERSION, updated: Date.now(), games: { ...stored.games, [game]: rating } };
  if (!isNewer && write(KEY, JSON.stringify(changed))) unsaved.delete(game);
  else unsaved.set(game, rating);
}
