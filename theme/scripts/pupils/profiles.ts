/** The people who share this device. Each has a slot of the storage: see site/storage.ts. */
import { config } from "../site/config";
import { t } from "../site/messages";
import { PROFILES_EVENT } from "../site/pupils";
import { CHOSEN_KEY, currentSlot, isDeviceKey, keys, read, type Slot, write } from "../site/storage";

export const PROFILE_KEY = "profile";
export const LONGEST_NAME = 40;
const VERSION = 1;
const FIRST_SLOT: Slot = "";

export interface Pupil {
  /** Random. It travels in files and hand-ins, and tells two pupils of one name apart. */
  id: string;
  /** "" until the first profile has been named. */
  name: string;
}

export interface Profile extends Pupil {
  slot: Slot;
}

export function newID(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
}

/** Makes a name one line of visible text, without the marks that would reorder the text around it. */
export function cleanName(name: string): string {
  const visible = name.normalize("NFC").replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, "");
  const line = visible.replace(/[\p{Cc}\s]+/gu, " ").trim();
  return [...line].slice(0, LONGEST_NAME).join("").trim();
}

/** Checks a pupil from storage, a file or a hand-in. */
export function readPupil(value: unknown): Pupil | undefined {
  const { id, name }: Partial<Record<keyof Pupil, unknown>> = value ?? {};
  if (typeof id !== "string" || !/^[a-z0-9]{1,32}$/.test(id) || typeof name !== "string") return undefined;
  return { id, name: cleanName(name) };
}

/** A profile whose own entry is missing or damaged is nameless, and keeps all its work. */
function profileIn(slot: Slot): Profile {
  let pupil: Pupil | undefined;
  try {
    pupil = readPupil(JSON.parse(read(PROFILE_KEY, slot) ?? "null"));
  } catch {
    pupil = undefined;
  }
  return { id: slot || newID(), name: "", ...pupil, slot };
}

function store({ id, name, slot }: Profile): boolean {
  return write(PROFILE_KEY, JSON.stringify({ version: VERSION, id, name }), slot);
}

export function currentProfile(): Profile {
  return profileIn(currentSlot);
}

/** The name to show. Await `loadMessages` first. */
export function nameOf({ name }: Pupil): string {
  return name || t("pupils.unnamed");
}

export function byName(a: Pupil, b: Pupil): number {
  return a.name.localeCompare(b.name, config.lang, { numeric: true }) || a.id.localeCompare(b.id);
}

/** Every key that belongs to a profile. The first profile's lie among the device's and the other profiles'. */
export function keysOf(slot: Slot): string[] {
  return keys("", slot).filter((key) => !key.startsWith("@") && !isDeviceKey(key));
}

export function listProfiles(): Profile[] {
  const slots = new Set(keys("@", FIRST_SLOT).map((key) => key.slice(1, key.indexOf(":"))));
  if (slots.size === 0 || keysOf(FIRST_SLOT).length > 0) slots.add(FIRST_SLOT);
  return [...slots].map(profileIn).sort(byName);
}

export function isNameTaken(name: string, except?: Slot): boolean {
  const isSame = (other: string): boolean => other.localeCompare(name, config.lang, { sensitivity: "accent" }) === 0;
  return listProfiles().some((profile) => profile.slot !== except && isSame(profile.name));
}

/** Returns the new profile, or undefined if storage is blocked or full. */
export function addProfile(pupil: Pupil): Profile | undefined {
  const others = listProfiles();
  // On an unused device the first pupil takes the first slot, so that no nameless profile stands beside them.
  const isUnused = others.every(({ slot }) => keysOf(slot).length === 0);
  const profile = { ...pupil, slot: isUnused ? FIRST_SLOT : pupil.id };
  if (!store(profile)) return undefined;
  if (!isUnused) {
    for (const other of others) store(other); // this fixes a nameless profile's id
    write(CHOSEN_KEY, currentSlot);
  }
  dispatchEvent(new Event(PROFILES_EVENT));
  return profile;
}

/** Returns whether the name could be stored. */
export function renameProfile(profile: Profile, name: string): boolean {
  const kept = store({ ...profile, name });
  dispatchEvent(new Event(PROFILES_EVENT));
  return kept;
}

/** Deletes a profile with all its work. If it was the chosen one, another is chosen. */
export function removeProfile({ slot }: Profile): void {
  for (const key of keysOf(slot)) write(key, null, slot);
  const left = listProfiles();
  const chosen = slot === currentSlot ? (left[0]?.slot ?? FIRST_SLOT) : currentSlot;
  const isAlone = left.length === 1 && chosen === FIRST_SLOT;
  write(CHOSEN_KEY, isAlone ? null : chosen);
  dispatchEvent(new Event(PROFILES_EVENT));
}

/** Loads the page again, as the chosen profile. */
export function restartPage(): void {
  // A table's address names a game, which the other profile does not have.
  if (document.body.classList.contains("layout-table")) history.replaceState(null, "", location.pathname);
  location.reload();
}

export function switchTo({ slot }: Profile): void {
  write(CHOSEN_KEY, slot);
  restartPage();
}
