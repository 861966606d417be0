/**
 * The browser's storage, divided among profiles so that pupils can share a device. `read`, `write` and `keys`
 * work in the profile that was chosen when the page loaded, so their callers need not know of profiles.
 */
import { config } from "./config";

/** Sites under one origin share storage, so every key, lock and channel starts with the site's path. */
export const sitePrefix = `hoshi:${config.base}:`;

/** Names a profile's part of the storage. The first profile's is "": it holds what was stored before there were any. */
export type Slot = string;

/** Holds the slot of the chosen profile. It is absent while someone is alone on the device. */
export const CHOSEN_KEY = "device:profile";

/** Whether all profiles share a key: the display settings do, and every key that starts with "device:". */
export function isDeviceKey(key: string): boolean {
  return /^(light|language|sound)$|^device:/.test(key);
}

function prefixOf(slot: Slot, key: string): string {
  return slot === "" || isDeviceKey(key) ? sitePrefix : `${sitePrefix}@${slot}:`;
}

/** The slot of this page's profile. It never changes, so a late write cannot land in another pupil's record. */
export const currentSlot: Slot = read(CHOSEN_KEY, "") ?? "";

/** What the keys, locks and channels of this page's profile start with. */
export const prefix = prefixOf(currentSlot, "");

/** Returns what is stored under a key, or null if nothing is or storage is blocked. */
export function read(key: string, slot: Slot = currentSlot): string | null {
  try {
    return localStorage.getItem(prefixOf(slot, key) + key);
  } catch {
    return null;
  }
}

/** Stores a value, or removes it given null. Returns false if storage is blocked or full. */
export function write(key: string, value: string | null, slot: Slot = currentSlot): boolean {
  try {
    if (value === null) localStorage.removeItem(prefixOf(slot, key) + key);
    else localStorage.setItem(prefixOf(slot, key) + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Returns the stored keys that start with a text. */
export function keys(start: string, slot: Slot = currentSlot): string[] {
  const before = prefixOf(slot, start);
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(before + start))
      .map((key) => key.slice(before.length));
  } catch {
    return [];
  }
}
