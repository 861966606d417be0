import { config } from "./config";

/** Sites under one origin share storage, so every key, lock and channel starts with the site's path. */
export const prefix = `hoshi:${config.base}:`;

/** Returns what is stored under a key, or null if nothing is or storage is blocked. */
export function read(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** Stores a value, or removes it given null. Returns false if storage is blocked or full. */
export function write(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Returns the stored keys that start with a text. */
export function keys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
