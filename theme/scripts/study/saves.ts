/** Studies in the browser's storage, one key each. */
import { keys, read, write } from "../site/storage";
import type { Work } from "./session";

const VERSION = 1;
const KEY_START = "study:";

export interface Save {
  version: typeof VERSION;
  /** Differs after every change to the study, though not after stepping through it. */
  revision: string;
  /** When the study last changed, in milliseconds since 1970. */
  updated: number;
  /** What the list of studies calls it, if the study has anything to be called by. */
  title: string;
  work: Work;
}

/** Checks the form of a study from storage or a link. The engine checks its games. */
export function isWork(value: unknown): value is Work {
  const work = value as Partial<Work> | null | undefined;
  return (
    Array.isArray(work?.games) &&
    work.games.every((text) => typeof text === "string") &&
    Number.isInteger(work.game) &&
    work.games[work.game ?? 0] !== undefined &&
    Number.isInteger(work.at) &&
    typeof work.name === "string" &&
    (work.origin === undefined || typeof work.origin?.block === "string")
  );
}

export function isStored(id: string): boolean {
  return read(KEY_START + id) !== null;
}

/** Returns nothing for a study that is missing or unreadable. */
export function readSave(id: string): Save | undefined {
  try {
    const save = JSON.parse(read(KEY_START + id) ?? "");
    const isDated = !Number.isNaN(new Date(save.updated).getTime());
    return save.version === VERSION && isDated && typeof save.title === "string" && isWork(save.work)
      ? save
      : undefined;
  } catch {
    return undefined;
  }
}

/** Reports whether the study was stored. */
export function writeSave(id: string, save: Omit<Save, "version">): boolean {
  return write(KEY_START + id, JSON.stringify({ version: VERSION, ...save }));
}

export function deleteSave(id: string): void {
  write(KEY_START + id, null);
}

/** Every study in storage, the latest first. */
export function listSaves(): { id: string; save: Save }[] {
  const ids = keys(KEY_START).map((key) => key.slice(KEY_START.length));
  const saves = ids.flatMap((id) => {
    const save = readSave(id);
    return save ? { id, save } : [];
  });
  return saves.sort((a, b) => b.save.updated - a.save.updated);
}
