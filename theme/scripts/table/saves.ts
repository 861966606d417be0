/** Games in the browser's storage, one key each. */
import type { Color } from "../engine/client";
import { keys, read, write } from "../site/storage";
import { COLORS, type Game, isGame } from "./game";

const VERSION = 2;
const KEY_START = "table:";
/** How long a table at which nobody moved is kept, in milliseconds. */
const EMPTY_TABLE_LIFE = 7 * 24 * 3600 * 1000;

export interface Save {
  version: typeof VERSION;
  /** Differs after every change to the game, though not after stepping through it. */
  revision: string;
  /** The revision that this one replaced. */
  parent?: string | undefined;
  /** When the game last changed, in milliseconds since 1970. */
  updated: number;
  game: Game;
}

/** What is stored for a table. Without `save`, the text is unreadable. */
export interface Stored {
  id: string;
  text: string;
  save?: Save;
}

export function saveKey(id: string): string {
  return KEY_START + id;
}

/** Version 1 kept the ending beside the record, and did not list the computer among those who were done. */
function upgrade(save: Omit<Save, "version"> & { version: number }): Save {
  if (save.version !== 1) return save as Save;
  const { done, resumedAt, ...game } = save.game as Game & { done: Color[]; resumedAt?: number };
  const agrees = (color: Color): boolean =>
    done.includes(color) || (done.length > 0 && game.seats[color].kind === "cpu");
  const record = { ...game.record, done: COLORS.filter(agrees), ...(resumedAt ? { resumedAt } : {}) };
  return { ...save, version: VERSION, game: { ...game, record } };
}

export function readStored(id: string): Stored | undefined {
  const text = read(saveKey(id));
  if (text === null) return undefined;
  try {
    const save = upgrade(JSON.parse(text));
    const sound = typeof save.revision === "string" && !Number.isNaN(new Date(save.updated).getTime());
    if (save.version === VERSION && sound && isGame(save.game) && save.game.id === id) return { id, text, save };
  } catch {
    // It is offered for download as it is.
  }
  return { id, text };
}

/** Reports whether the game was stored. */
export function writeSave(save: Omit<Save, "version">): boolean {
  return write(saveKey(save.game.id), JSON.stringify({ version: VERSION, ...save }));
}

export function deleteSave(id: string): void {
  write(saveKey(id), null);
}

/** Every table in storage, the latest first. */
export function listStored(): Stored[] {
  return keys(KEY_START)
    .flatMap((key) => readStored(key.slice(KEY_START.length)) ?? [])
    .sort((a, b) => (b.save?.updated ?? 0) - (a.save?.updated ?? 0));
}

/** The finished games, the latest first. */
export function finishedGames(): Save[] {
  return listStored().flatMap(({ save }) => (save?.game.outcome ? [save] : []));
}

export function isEmpty({ record }: Game): boolean {
  return record.actions.length === 0 && !record.edits;
}

export function deleteEmptyTables(): void {
  for (const { id, save } of listStored()) {
    if (save && isEmpty(save.game) && Date.now() - save.updated > EMPTY_TABLE_LIFE) deleteSave(id);
  }
}
