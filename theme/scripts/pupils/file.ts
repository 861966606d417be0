/** A profile as a file. It is a progress file with two more members, so whatever opens those opens this. */
import { type Fault, format, KEY, load, merge, type Progress, parse } from "../lesson/progress";
import { download, fileName } from "../site/dom";
import { isDeviceKey, read, type Slot, write } from "../site/storage";
import {
  addProfile,
  isNameTaken,
  keysOf,
  LONGEST_NAME,
  listProfiles,
  newID,
  PROFILE_KEY,
  type Profile,
  type Pupil,
  readPupil,
} from "./profiles";

/** More than any browser stores for a site. */
const MAX_FILE_BYTES = 20 << 20;

export interface ProfileFile {
  progress: Progress;
  /** Absent if the profile had no name. */
  pupil: Pupil | undefined;
  /** Games, practice and the rest, as keys and texts of the storage. */
  stored: [string, string][];
}

/** Whether a key goes into `stored`. A file must not reach the device's keys or another profile's. */
function travels(key: string): boolean {
  return key !== KEY && key !== PROFILE_KEY && !key.startsWith("@") && !isDeviceKey(key);
}

export function saveProfile({ id, name, slot }: Profile): void {
  const entries = keysOf(slot)
    .filter(travels)
    .map((key) => [key, read(key, slot)]);
  const more = { ...(name && { pupil: { id, name } }), stored: Object.fromEntries(entries) };
  download(`${fileName("hoshi-progress", name)}.json`, format(load(slot), more));
}

export async function readProfileFile(file: File): Promise<ProfileFile | Fault> {
  const text = file.size > MAX_FILE_BYTES ? "" : await file.text().catch(() => "");
  const progress = parse(text);
  if (typeof progress === "string") return progress;
  const { pupil, stored } = JSON.parse(text);
  const entries = typeof stored === "object" ? Object.entries(stored ?? {}) : [];
  const sound = entries.filter((entry): entry is [string, string] => travels(entry[0]) && typeof entry[1] === "string");
  return { progress, pupil: readPupil(pupil), stored: sound };
}

/** When a stored value was last changed, if it says. */
function updatedAt(text: string): number {
  try {
    return Number(JSON.parse(text).updated) || 0;
  } catch {
    return 0;
  }
}

/** Adds a file to a profile. What both have stays as it is here, unless the file's is newer. */
export function mergeFile({ progress, stored }: ProfileFile, slot: Slot): boolean {
  let kept = merge(progress, slot);
  for (const [key, text] of stored) {
    const known = read(key, slot);
    if (known === null || updatedAt(text) > updatedAt(known)) kept = write(key, text, slot) && kept;
  }
  return kept;
}

function freeName(name: string): string {
  const stem = [...name].slice(0, LONGEST_NAME - 4).join("");
  let free = name;
  for (let number = 2; isNameTaken(free); number++) free = `${stem} ${number}`;
  return free;
}

/** Loads a file into its pupil's own profile, which is made if need be. Returns undefined if storage is full. */
export function loadAsPupil(file: ProfileFile, nameIfNone: string): Profile | undefined {
  const id = file.pupil?.id ?? newID();
  const known = listProfiles().find((profile) => profile.id === id);
  const profile = known ?? addProfile({ id, name: freeName(file.pupil?.name || nameIfNone) });
  return profile && mergeFile(file, profile.slot) ? profile : undefined;
}
