/** What a browser keeps of a live table, beside the autosaves of its games. */
import { keys, read, write } from "../../site/storage";
import { saveKey } from "../../table/saves";
import type { Invitation } from "../links";
import type { Party } from "./exchange";
import { isPage, type Page } from "./ledger";

const VERSION = 1;
const KEY_START = "live:";
/** How long a table is kept when none of its games is, in milliseconds. */
const ORPHAN_LIFE = 7 * 24 * 3600 * 1000;

export interface StoredTable extends Party {
  invitation: Invitation;
  pages: Page[];
  /** The number of the latest game; 0 before the first has arrived. */
  round: number;
}

/** The tables of this visit, so that Back finds them even where nothing can be stored. */
const visited = new Map<string, StoredTable>();

/** The id of one of a table's games. */
export function gameID(table: string, round: number): string {
  return `${table}-${round}`;
}

export function splitGameID(id: string): { table: string; round: number } {
  const [table = "", round] = id.split("-");
  return { table, round: Number(round) };
}

function readStored(table: string): (StoredTable & { updated: number }) | undefined {
  try {
    const { version, ...stored } = JSON.parse(read(KEY_START + table) ?? "");
    const texts = [
      stored.invitation.secret,
      stored.invitation.host,
      stored.identity.key,
      stored.identity.private,
      stored.name,
    ];
    const sound =
      texts.every((text) => typeof text === "string") && [stored.delivered, stored.round].every(Number.isInteger);
    return version === VERSION && sound && stored.pages.every(isPage) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function findTable(table: string): StoredTable | undefined {
  return readStored(table) ?? visited.get(table);
}

/** Should storage fail, the autosave of the game says so. */
export function storeTable(table: string, stored: StoredTable): void {
  visited.set(table, stored);
  write(KEY_START + table, JSON.stringify({ ...stored, version: VERSION, updated: Date.now() }));
}

export function forgetTable(table: string): void {
  visited.delete(table);
  write(KEY_START + table, null);
}

/** Forgets the tables whose games have all been deleted. */
export function forgetOrphans(): void {
  for (const table of keys(KEY_START).map((key) => key.slice(KEY_START.length))) {
    if (keys(saveKey(`${table}-`)).length > 0) continue;
    if (Date.now() - (readStored(table)?.updated ?? Date.now()) > ORPHAN_LIFE) forgetTable(table);
  }
}
