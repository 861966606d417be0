/** A game packed as text, for a link or for the opening of a live table. */
import type { Color, GameRecord } from "../engine/client";
import { openText } from "../files/files";
import { t } from "../site/messages";
import { COLORS, type Game, type Seat } from "../table/game";
import { recordedName } from "../table/words";
import { packText, unpackText } from "./bytes";

/** The most that a parcel may unpack to, in bytes. The longest game takes an eighth of it. */
const MAX_UNPACKED = 256 * 1024;
export const MAX_NAME = 40;

export interface Parcel {
  record: GameRecord;
  /** The seat of whoever receives it. Without one, the game is only shown. */
  to?: Color | undefined;
  /** In play by link: the game's id, and when the link was made, in milliseconds since 1970. */
  id?: string | undefined;
  made?: number | undefined;
  /** While counting: the dead stones that the sender last had from the receiver. The rest is the sender's change. */
  seen?: readonly string[] | undefined;
}

/** A link or a parcel cannot be used. The message is for the visitor. */
export class BadLink extends Error {}

export function cleanName(name: string): string {
  return name
    .slice(0, MAX_NAME)
    .replace(/\p{Cc}/gu, " ")
    .trim();
}

export function parcelOf(game: Game): Parcel {
  const players = { black: recordedName(game, "black"), white: recordedName(game, "white") };
  return { record: { ...game.record, players } };
}

export function gameOf(parcel: Parcel, id: string, kindOf: (color: Color) => "human" | "remote"): Game {
  const { players, ...record } = parcel.record;
  const seat = (color: Color): Seat => ({ kind: kindOf(color), name: cleanName(players?.[color] ?? "") });
  return { id, record, seats: { black: seat("black"), white: seat("white") } };
}

/** Returns a validated record without whatever else its file may have carried. */
async function plainRecord(record: object): Promise<GameRecord> {
  const opened = await openText(JSON.stringify(record), 0);
  if ("error" in opened) throw new BadLink(t("invite.link.refused", { cause: opened.error }));
  return opened.record;
}

export async function pack(parcel: Parcel): Promise<string> {
  return packText(JSON.stringify({ ...parcel, record: await plainRecord(parcel.record) }));
}

/** Returns a parcel whose record the engine has validated. It rejects with BadLink, or if the engine is unavailable. */
export async function unpack(packed: string): Promise<Parcel> {
  let raw: (Partial<Parcel> & Pick<GameRecord, "done" | "resumedAt">) | null;
  try {
    raw = JSON.parse(await unpackText(packed, MAX_UNPACKED));
  } catch {
    raw = null;
  }
  if (typeof raw?.record !== "object") throw new BadLink(t("invite.link.damaged"));
  // The first links had `done` and `resumedAt` beside the record.
  const { done, resumedAt, to, id, made, seen } = raw;
  return {
    record: await plainRecord({ done, resumedAt, ...raw.record }),
    to: COLORS.find((color) => color === to),
    id: typeof id === "string" && /^[a-z0-9]{1,32}$/.test(id) ? id : undefined,
    made: Number.isFinite(made) ? made : undefined,
    seen: Array.isArray(seen) ? seen.map(String) : undefined,
  };
}
