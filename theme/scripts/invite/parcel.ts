/** A game packed as text, for a link or for the opening of a live table. */
import type { Color, GameRecord } from "../engine/client";
import { openText } from "../files/files";
import { t } from "../site/messages";
import { COLORS, type Game, type Seat } from "../table/game";
import { recordedName } from "../table/words";
import { decode, encode, utf8 } from "./bytes";

/** The most that a parcel may unpack to, in bytes. The longest game takes an eighth of it. */
const MAX_UNPACKED = 256 * 1024;
export const MAX_NAME = 40;

const RECORD_MEMBERS = new Set(
  "format version game size height handicap freeHandicap komi captureGoal players edits actions cursor dead".split(" "),
);

export interface Parcel {
  record: GameRecord;
  done: readonly Color[];
  resumedAt?: number | undefined;
  /** The seat of whoever receives it. Without one, the game is only shown. */
  to?: Color | undefined;
  /** In play by link: the game's id, and when the link was made, in milliseconds since 1970. */
  id?: string | undefined;
  made?: number | undefined;
}

/** A link or a parcel cannot be used. The message is for the visitor. */
export class BadLink extends Error {}

export function cleanName(name: string): string {
  return name
    .slice(0, MAX_NAME)
    .replace(/\p{Cc}/gu, " ")
    .trim();
}

/** Leaves out whatever else a file's record may carry. */
function plainRecord(record: GameRecord): GameRecord {
  return Object.fromEntries(Object.entries(record).filter(([key]) => RECORD_MEMBERS.has(key))) as GameRecord;
}

export function parcelOf(game: Game): Parcel {
  const players = { black: recordedName(game, "black"), white: recordedName(game, "white") };
  return { record: { ...plainRecord(game.record), players }, done: game.done, resumedAt: game.resumedAt };
}

export function gameOf(parcel: Parcel, id: string, kindOf: (color: Color) => "human" | "remote"): Game {
  const { players, ...record } = parcel.record;
  const seat = (color: Color): Seat => ({ kind: kindOf(color), name: cleanName(players?.[color] ?? "") });
  const { done, resumedAt } = parcel;
  return { id, record, seats: { black: seat("black"), white: seat("white") }, done, resumedAt };
}

/** The zlib format has a checksum, which tells a damaged link from another game. */
export async function pack(parcel: Parcel): Promise<string> {
  const stream = new Blob([utf8(JSON.stringify(parcel))]).stream().pipeThrough(new CompressionStream("deflate"));
  return encode(await new Response(stream).arrayBuffer());
}

async function inflate(packed: string): Promise<string> {
  const stream = new Blob([decode(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > MAX_UNPACKED) {
      await reader.cancel();
      throw new RangeError("too long");
    }
  }
  return text;
}

/** Returns a parcel whose record the engine has validated. It rejects with BadLink, or if the engine is unavailable. */
export async function unpack(packed: string): Promise<Parcel> {
  let raw: Partial<Parcel> | null;
  try {
    raw = packed.length <= MAX_UNPACKED ? JSON.parse(await inflate(packed)) : null;
  } catch {
    raw = null;
  }
  if (typeof raw?.record !== "object") throw new BadLink(t("invite.link.damaged"));
  const opened = await openText(JSON.stringify(raw.record));
  if ("error" in opened) throw new BadLink(t("invite.link.refused", { cause: opened.error }));
  const { done, resumedAt, to, id, made } = raw;
  const { length } = opened.record.actions;
  return {
    record: plainRecord(opened.record),
    done: COLORS.filter((color) => Array.isArray(done) && done.includes(color)),
    resumedAt: Number.isInteger(resumedAt) && Number(resumedAt) <= length ? resumedAt : undefined,
    to: COLORS.find((color) => color === to),
    id: typeof id === "string" && /^[a-z0-9]{1,32}$/.test(id) ? id : undefined,
    made: Number.isFinite(made) ? made : undefined,
  };
}
