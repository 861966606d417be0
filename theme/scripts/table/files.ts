/** Games as files: to save, and to open. */
import type { Color, GameRecord } from "../engine/client";
import type { Level } from "../engine/cpu";
import { exportSGF, sgfType } from "../files/files";
import { download } from "../site/dom";
import { COLORS, type Game, isGame, newGame, type Seat, seatsOf } from "./game";
import type { Stored } from "./saves";
import { recordedName } from "./words";

/** What a record that was saved at a table adds, so that the game can go on where it stopped. */
interface TableNotes {
  /** The level of each seat that the CPU plays. */
  cpu?: Partial<Record<Color, Level>>;
  done?: readonly Color[];
  resumedAt?: number | undefined;
}

/** Members that Hoshi does not know are kept if they take no more than this much storage, in characters. */
const EXTRA_LIMIT = 16_384;

function namedRecord(game: Game): GameRecord {
  return { ...game.record, players: { black: recordedName(game, "black"), white: recordedName(game, "white") } };
}

function fileName({ record, id }: Game, extension: string): string {
  return `${record.game}-${new Date().toLocaleDateString("sv")}-${id.slice(0, 4)}.${extension}`;
}

export function downloadRecord(game: Game): void {
  const cpu: TableNotes["cpu"] = {};
  for (const color of COLORS) {
    const seat = game.seats[color];
    if (seat.kind === "cpu") cpu[color] = seat.level;
  }
  const table: TableNotes = { cpu, done: game.done, resumedAt: game.resumedAt };
  const cursor = game.record.cursor ?? game.record.actions.length;
  download(fileName(game, "json"), `${JSON.stringify({ ...namedRecord(game), cursor, table })}\n`);
}

export async function downloadSGF(game: Game): Promise<void> {
  download(fileName(game, "sgf"), await exportSGF(namedRecord(game)), sgfType);
}

/** Downloads a stored game as a record, or an unreadable one exactly as it is stored. */
export function downloadStored({ id, text, save }: Stored): void {
  if (save) downloadRecord(save.game);
  else download(`unreadable-${id.replace(/\W/g, "")}.txt`, text, "text/plain");
}

function compact(record: GameRecord): GameRecord {
  const { format, version, game, size, height, handicap, freeHandicap, komi, captureGoal, ...rest } = record;
  const { edits, actions, cursor, dead, ...extra } = rest;
  if (JSON.stringify(extra).length <= EXTRA_LIMIT) return record;
  return Object.fromEntries(Object.entries(record).filter(([key]) => !(key in extra))) as unknown as GameRecord;
}

/** Seats the players of a record that the engine has validated. Notes that make no sense are ignored. */
export function gameOfRecord(opened: GameRecord & { table?: TableNotes | null }): Game {
  const { table, players, ...record } = opened;
  const human = (color: Color): Seat => ({ kind: "human", name: players?.[color] ?? "" });
  const plain = {
    ...newGame(compact(record), { black: human("black"), white: human("white") }),
    done: record.dead ? COLORS : [],
  };
  if (!table) return plain;
  const seat = (color: Color): Seat => {
    const level = table.cpu?.[color];
    return level === undefined ? human(color) : { kind: "cpu", level };
  };
  const seats = { black: seat("black"), white: seat("white") };
  const noted = { ...plain, seats, done: table.done ?? [], resumedAt: table.resumedAt };
  return isGame(noted) && seatsOf(noted, "human").length > 0 ? noted : plain;
}
