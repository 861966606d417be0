/** Turns, mirrors and recolours a puzzle, so that one that comes back is read again and not just recalled. */
import { opponent } from "../board/types";
import type { Edit } from "../engine/client";
import type { Script } from "../lesson/script";
import type { Puzzle } from "./bank";

const COLUMNS = "ABCDEFGHJKLMNOPQRST";

/** One of the eight ways to lay a grid down. The mirrors come before the transposition. */
interface GridTurn {
  width: number;
  height: number;
  mirrorsColumns: boolean;
  mirrorsRows: boolean;
  transposes: boolean;
}

/** Columns and rows count from 0 at the top left. */
function move(turn: GridTurn, column: number, row: number): [number, number] {
  const x = turn.mirrorsColumns ? turn.width - 1 - column : column;
  const y = turn.mirrorsRows ? turn.height - 1 - row : row;
  return turn.transposes ? [y, x] : [x, y];
}

function gridNames(turn: GridTurn): Map<string, string> {
  const name = (column: number, row: number): string => `${COLUMNS[column]}${turn.height - row}`;
  const names = new Map<string, string>();
  for (let column = 0; column < turn.width; column++) {
    for (let row = 0; row < turn.height; row++) names.set(name(column, row), name(...move(turn, column, row)));
  }
  return names;
}

/** A crop is its left, top, right and bottom, the last two excluded. All zero is the whole board. */
function turnCrop(turn: GridTurn, [left = 0, top = 0, right = 0, bottom = 0]: number[]): number[] {
  if (right === 0) return [0, 0, 0, 0];
  const [[x1, y1], [x2, y2]] = [move(turn, left, top), move(turn, right - 1, bottom - 1)];
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2) + 1, Math.max(y1, y2) + 1];
}

/** Replaces every name of a point or of a flip, wherever in the script it stands. */
function rename(script: Script, names: Map<string, string>): Script {
  return JSON.parse(JSON.stringify(script), (key, value: unknown) => {
    if (typeof value !== "string" || key === "id") return value;
    return value.replace(/\w+$/, (name) => names.get(name) ?? name);
  });
}

/** Picks one of so many ways, but never the first, which changes nothing. */
function pick(ways: number, random: number): number {
  return Math.min(1 + Math.floor(random * (ways - 1)), ways - 1);
}

function turnGrid(script: Script, width: number, height: number, random: number): Script {
  const way = pick(width === height ? 8 : 4, random);
  const turn = { width, height, mirrorsColumns: way % 2 === 1, mirrorsRows: way % 4 >= 2, transposes: way >= 4 };
  const turned = rename(script, gridNames(turn));
  if (turned.look) turned.look.crop = turnCrop(turn, turned.look.crop);
  return turned;
}

function turnTiling(script: Script, symmetries: string[][], random: number): Script {
  const [before = [], after = []] = [symmetries[0], symmetries[pick(symmetries.length, random)]];
  return rename(script, new Map(before.map((name, index) => [name, after[index] ?? name])));
}

/** A puzzle's record only sets up stones, in its first edit. */
function recolor(puzzle: Puzzle): Puzzle {
  const { record } = puzzle.script;
  const turn = opponent(puzzle.turn);
  const { black = [], white = [], flips = [] } = record?.edits?.[0] ?? {};
  const edit: Edit = { before: 0, flips, black: white, white: black, toPlay: turn };
  return record ? { ...puzzle, turn, script: { ...puzzle.script, record: { ...record, edits: [edit] } } } : puzzle;
}

/**
 * Returns the same puzzle in another guise. `random` gives numbers from 0 to 1.
 * A puzzle with an author's words stays as it is, since they may name its points and colours.
 */
export function disguise(puzzle: Puzzle, symmetries: string[][] | undefined, random: () => number): Puzzle {
  const { script } = puzzle;
  if (puzzle.prompt || puzzle.texts) return puzzle;
  const width = script.record?.size ?? 0;
  const turned = symmetries
    ? turnTiling(script, symmetries, random())
    : turnGrid(script, width, script.record?.height ?? width, random());
  return random() < 0.5 ? recolor({ ...puzzle, script: turned }) : { ...puzzle, script: turned };
}
