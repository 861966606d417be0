/**
 * The homework that this device knows of, and the hand-ins that it has collected. All profiles share them.
 * Each has a key of its own, so that twelve links opened in twelve tabs do not overwrite each other.
 */
import { keys, read, write } from "../site/storage";
import { findHandIns, type HandIn, mergeWork, packHandIn } from "./hand-in";
import { fingerprint, HOMEWORK_START, type Homework, readHomework, writeHomework } from "./link";

const VERSION = 1;

export interface Entry {
  homework: Homework;
  /** When this device first met it, in milliseconds since 1970. */
  added: number;
}

export type Receipt = "added" | "updated" | "repeated" | "not-kept";

function handInStart(homework: Homework): string {
  return `device:hand-in:${fingerprint(homework)}:`;
}

function readEntry(key: string): Entry | undefined {
  try {
    const { version, link, added } = JSON.parse(read(key) ?? "");
    const homework = readHomework(link);
    return version === VERSION && typeof homework !== "string" && added > 0 ? { homework, added } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function listHomework(): Entry[] {
  return keys(HOMEWORK_START)
    .flatMap((key) => readEntry(key) ?? [])
    .sort((a, b) => b.added - a.added);
}

/** Returns whether the homework is now stored. */
export function keepHomework(homework: Homework): boolean {
  const key = HOMEWORK_START + fingerprint(homework);
  if (readEntry(key)) return true;
  return write(key, JSON.stringify({ version: VERSION, link: writeHomework(homework), added: Date.now() }));
}

/** Forgets homework and its hand-ins. The pupils' own progress stays. */
export function forgetHomework(homework: Homework): void {
  for (const key of keys(handInStart(homework))) write(key, null);
  write(HOMEWORK_START + fingerprint(homework), null);
}

async function readHandIn(key: string): Promise<HandIn | undefined> {
  const [handIn] = await findHandIns(read(key) ?? "");
  return typeof handIn === "object" ? handIn : undefined;
}

export async function listHandIns(homework: Homework): Promise<HandIn[]> {
  const handIns = await Promise.all(keys(handInStart(homework)).map(readHandIn));
  return handIns.filter((handIn) => handIn !== undefined);
}

/** Adds to what the pupil has handed in before. One that brings nothing new changes nothing. */
export async function keepHandIn(added: HandIn): Promise<Receipt> {
  const key = handInStart(added.homework) + added.pupil.id;
  const known = await readHandIn(key);
  let merged = added;
  if (known) {
    const latest = added.made > known.made ? added : known;
    merged = { ...latest, attempts: mergeWork(known.attempts, added.attempts) };
    const isSameWork = JSON.stringify([...merged.attempts]) === JSON.stringify([...known.attempts]);
    if (isSameWork && merged.pupil.name === known.pupil.name) return "repeated";
  }
  // It is stored packed, since a year of a large class would otherwise fill the storage.
  if (!keepHomework(added.homework) || !write(key, await packHandIn(merged))) return "not-kept";
  return known ? "updated" : "added";
}

export function forgetHandIn(homework: Homework, pupilID: string): void {
  write(handInStart(homework) + pupilID, null);
}
