/** A pupil's results, packed into a link. A hand-in file is a text file that holds such a link. */
import { packText, unpackText } from "../invite/bytes";
import { type Attempt, mergeAttempts, readAttempt, UNTRIED } from "../lesson/attempt";
import { type Pupil, readPupil } from "../pupils/profiles";
import { config } from "../site/config";
import { type Fault, type Homework, readHomework, writeHomework } from "./link";

const VERSION = 1;
const MARKER = "hand-in=";
/** In characters. The longest homework, with a mistake in each exercise, takes a quarter of it. */
const MAX_UNPACKED = 1 << 20;

export interface HandIn {
  homework: Homework;
  pupil: Pupil;
  /** By the pupil's clock, in milliseconds since 1970. */
  made: number;
  /** By exercise key. What has not been begun is left out. */
  attempts: Map<string, Attempt>;
}

/** Returns the fragment of a link, without its "#". */
export async function packHandIn({ homework, pupil, made, attempts }: HandIn): Promise<string> {
  const data = {
    homework: writeHomework(homework),
    pupil: { id: pupil.id, name: pupil.name },
    made,
    attempts: Object.fromEntries(attempts),
  };
  return `${MARKER}${await packText(JSON.stringify(data))}&v=${VERSION}`;
}

export async function handInLink(handIn: HandIn): Promise<string> {
  return `${location.origin}${config.pages.class}#${await packHandIn(handIn)}`;
}

function check(data: Partial<Record<keyof HandIn, unknown>>): HandIn | Fault {
  const homework = readHomework(String(data.homework));
  if (typeof homework === "string") return homework;
  const pupil = readPupil(data.pupil);
  const { made } = data;
  if (!pupil?.name || typeof made !== "number" || Number.isNaN(new Date(made).getTime())) return "damaged";
  if (typeof data.attempts !== "object" || !data.attempts) return "damaged";
  const attempts = new Map<string, Attempt>();
  for (const [key, value] of Object.entries(data.attempts)) {
    const attempt = readAttempt(value);
    if (!attempt) return "damaged";
    attempts.set(key, attempt);
  }
  return { homework, pupil, made, attempts };
}

async function unpack(afterMarker: string): Promise<HandIn | Fault> {
  // Mail programs break long lines, and put ">" before those that they quote.
  const [, lines, version] = /^([\w\s>-]+)&(?:amp;)?v=(\d+)/.exec(afterMarker) ?? [];
  if (!lines) return "damaged";
  if (Number(version) > VERSION) return "newer";
  try {
    return check(JSON.parse(await unpackText(lines.replace(/[\s>]/g, ""), MAX_UNPACKED)));
  } catch {
    return "damaged";
  }
}

/** Reads every hand-in in a text, whatever else stands around them. */
export function findHandIns(text: string): Promise<(HandIn | Fault)[]> {
  return Promise.all(text.split(MARKER).slice(1).map(unpack));
}

/** Joins two accounts of one pupil's work. */
export function mergeWork(known: Map<string, Attempt>, added: Map<string, Attempt>): Map<string, Attempt> {
  const merged = new Map(known);
  for (const [key, attempt] of added) merged.set(key, mergeAttempts(known.get(key) ?? UNTRIED, attempt));
  return merged;
}
