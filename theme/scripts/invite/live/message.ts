/** What goes through the relay. */
import { textOf } from "../bytes";
import type { Identity, TableKeys } from "./keys";
import { isPage, type Page, ROLES, type Role } from "./ledger";

const VERSION = 1;
/** A relay takes messages shorter than this, in bytes. */
const LIMIT = 4096;
/** The JSON of a message's pages may be this long, and the whole will still be under the limit. */
export const MAX_PAGES_LENGTH = 2400;

export interface Message {
  /** The sender's public key. */
  key: string;
  /** How many characters of each log the sender holds. */
  have: Record<Role, number>;
  pages: Page[];
  /** Asks the players for whatever the sender lacks. */
  ask?: boolean | undefined;
  /** Asks the host for the free seat, under this name. */
  join?: string | undefined;
}

export async function seal(keys: TableKeys, sender: Identity, message: Omit<Message, "key">): Promise<string> {
  const body = JSON.stringify({ version: VERSION, key: sender.key, ...message });
  return keys.encrypt(`${await keys.sign(sender, `message ${body}`)} ${body}`);
}

function isMessage(value: (Partial<Message> & { version?: unknown }) | null): value is Message {
  return (
    value?.version === VERSION &&
    typeof value.key === "string" &&
    /^[\w-]{87}$/.test(value.key) &&
    ROLES.every((role) => Number.isInteger(value.have?.[role])) &&
    Array.isArray(value.pages) &&
    value.pages.every(isPage) &&
    (value.join === undefined || typeof value.join === "string")
  );
}

/** Returns undefined for anything but a well-formed message of this table, signed with the key that it names. */
export async function unseal(keys: TableKeys, text: string): Promise<Message | undefined> {
  if (text.length >= LIMIT) return undefined;
  try {
    const plain = textOf(await keys.decrypt(text));
    const space = plain.indexOf(" ");
    const [signature, body] = [plain.slice(0, space), plain.slice(space + 1)];
    const message = JSON.parse(body);
    return isMessage(message) && (await keys.verify(message.key, `message ${body}`, signature)) ? message : undefined;
  } catch {
    return undefined;
  }
}
