/** Games as files: to save, and to open. */
import type { Color, GameRecord } from "../engine/client";
import type { Level } from "../engine/cpu";
import { exportSGF, sgfType } from "../files/files";
import { download } from "../site/dom";
import { COLORS, cursorOf, type Game, isGame, newGame, type Seat, seatsOf } from "./game";
import type { Stored } from "./saves";
import { isStrength } from "./strength";
import { ownColor, recordedName } from "./words";

/** What a table adds to a record, for each seat that the CPU plays: its level, and its strength if that is no level. */
interface Seating {
  cpu?: Partial<Record<Color, Level>>;
  strength?: Partial<Record<Color, number>>;
  /** In a game with a remote friend: the seat of whoever saved it. */
  own?: Color;
}

type SeatedRecord = GameRecord & { table?: Seating | null };

function seatedRecord(game: Game): SeatedRecord {
  const players = { black: recordedName(game, "black"), white: recordedName(game, "white") };
  const table: Seating = {};
  for (const color of COLORS) {
    const seat = game.seats[color];
    if (seat.kind !== "cpu") continue;
    table.cpu = { ...table.cpu, [color]: seat.level };
    if (seat.strength) table.strength = { ...table.strength, [color]: seat.strength };
  }
  const record = { ...game.record, players, cursor: cursorOf(game) };
  if (table.cpu) return { ...record, table };
  const own = ownColor(game) ?? game.savedBy;
  return own ? { ...record, table: { own } } : record;
}

function fileName({ record, id }: Game, extension: string): string {
  return `${record.game}-${new Date().toLocaleDateString("sv")}-${id.slice(0, 4)}.${extension}`;
}

export function downloadRecord(game: Game): void {
  download(fileName(game, "json"), `${JSON.stringify(seatedRecord(game))}\n`);
}

export async function downloadSGF(game: Game): Promise<void> {
  download(fileName(game, "sgf"), await exportSGF(seatedRecord(game)), sgfType);
}

/** Downloads a stored game as a record, or an unreadable one exactly as it is stored. */
export function downloadStored({ id, text, save }: Stored): void {
  if (save) downloadRecord(save.game);
  else download(`unreadable-${id.replace(/\W/g, "")}.txt`, text, "text/plain");
}

/** Seats the players of a record that the engine has validated. Notes that make no sense are ignored. */
export function gameOfRecord({ table, players, ...record }: SeatedRecord): Game {
  const human = (color: Color): Seat => ({ kind: "human", name: players?.[color] ?? "" });
  const seat = (color: Color): Seat => {
    const level = table?.cpu?.[color];
    const strength = table?.strength?.[color];
    if (level === undefined) return human(color);
    return isStrength(strength) ? { kind: "cpu", level, strength } : { kind: "cpu", level };
  };
  const savedBy = COLORS.find((color) => color === table?.own);
  const game = { ...newGame(record, { black: seat("black"), white: seat("white") }), savedBy };
  if (isGame(game) && seatsOf(game, "human").length > 0) return game;
  return { ...game, seats: { black: human("black"), white: human("white") } };
}
