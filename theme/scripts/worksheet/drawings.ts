/** Still pictures of an exercise and of its answer. The engine draws the board; this only adds to its points. */
import { Drawing } from "../board/drawing";
import { type BoardView, type Layer, opponent, pointOf } from "../board/types";
import { ask } from "../engine/client";
import type { Script } from "../lesson/script";
import { config } from "../site/config";
import { formatNumber, t } from "../site/messages";

export function scriptOf(panel: HTMLElement): Script {
  return JSON.parse(panel.dataset.script ?? "{}");
}

/** On the screen, a blue ring shows what an exercise is about. In ink it is a shape that the author has not used. */
function markTargets(notes: string[][]): string[][] {
  const shape = ["triangle", "square", "circle"].find((name) => notes.every(([, mark]) => mark !== name)) ?? "triangle";
  return notes.map(([point = "", mark = "", label = "", kind = ""]) =>
    kind.includes("target") ? [point, mark || shape, label, ""] : [point, mark, label, kind],
  );
}

async function viewAfter({ record, look }: Script, played: string[], coordinates: boolean): Promise<BoardView> {
  if (!record) throw new Error("this exercise has no board");
  const actions = [...record.actions, ...played];
  const { board } = await ask("lessonBoard", {
    record: { ...record, actions, cursor: actions.length },
    from: record.actions.length,
    look: { crop: [], stars: [], lines: [], ...look, coordinates, notes: markTargets(look?.notes ?? []) },
    drawn: "",
  });
  return board;
}

function draw(view: BoardView, layer: Layer = {}): SVGSVGElement {
  const drawing = new Drawing(view.skeleton ?? "");
  drawing.paintTiling(view.frame, undefined);
  for (const spot of drawing.spots) {
    const [own = "", mark = "", ownLabel = ""] = view.frame.points[spot.index] ?? [];
    const { classes: added = "", label } = layer[spot.name] ?? {};
    const isStone = added === "black" || added === "white";
    const classes = [isStone ? "point" : own, added, label ? "labelled" : ""].join(" ");
    drawing.paint(spot, { classes, mark: label ? "" : mark, label: label ?? ownLabel, spoken: "" });
    spot.node.classList.remove("ko"); // on paper its square would look like a mark
    for (const name of ["role", "tabindex", "aria-label"]) spot.node.removeAttribute(name);
    // Most of a live board is there only to be played on, and a worksheet has hundreds of boards.
    if (classes.trim() === "point empty") spot.node.remove();
  }
  for (const part of drawing.svg.querySelectorAll(".cursor, .guide")) part.remove();
  drawing.svg.setAttribute("preserveAspectRatio", "xMinYMin");
  return drawing.svg;
}

export async function drawProblem(script: Script, coordinates: boolean, layer?: Layer): Promise<SVGSVGElement> {
  return draw(await viewAfter(script, [], coordinates), layer);
}

function isFlip(action: string): boolean {
  return action !== pointOf(action);
}

const either = new Intl.ListFormat(config.lang, { type: "disjunction" });

export interface NumberedDiagram {
  svg: SVGSVGElement;
  /** About the moves that have no number on the board. */
  notes: string[];
}

/**
 * Draws a line of play as a Go book does: every stone stays where it was played, captured or not, and a move
 * that cannot have a number of its own gets a note, such as "5 at 1". `others` are marked with letters.
 */
export async function drawLine(script: Script, line: string[], others: string[]): Promise<NumberedDiagram> {
  const start = await viewAfter(script, [], false);
  const occupied = new Set(start.groups.flatMap(({ stones }) => stones));
  const layer: Layer = {};
  const notes: string[] = [];
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  /** Returns the number or letter by which a note can name a point. */
  const nameOf = (point: string): string => {
    layer[point] ??= { label: letters.shift() ?? "*" };
    return layer[point].label ?? "";
  };

  for (const [index, action] of line.entries()) {
    const point = pointOf(action);
    const move = formatNumber(index + 1);
    const isFree = !occupied.has(point) && !layer[point];
    if (action === "pass") {
      notes.push(t("worksheet.note.pass", { move }));
    } else if (isFlip(action)) {
      if (isFree) layer[point] = { label: move };
      notes.push(
        isFree ? t("worksheet.note.flip", { move }) : t("worksheet.note.flip-at", { move, place: nameOf(point) }),
      );
    } else if (isFree) {
      layer[point] = { classes: index % 2 === 0 ? start.toPlay : opponent(start.toPlay), label: move };
    } else {
      notes.push(t("worksheet.note.at", { move, place: nameOf(point) }));
    }
  }
  for (const kind of ["also", "also-flip"]) {
    const actions = others.filter((action) => action !== "pass" && isFlip(action) === (kind === "also-flip"));
    const places = actions.map((action) => nameOf(pointOf(action)));
    if (places.length > 0) notes.push(t(`worksheet.note.${kind}`, { places: either.format(places) }));
  }

  // Flips change the lines, and the moves make sense only on the lines as they end up.
  const hasFlips = line.some(isFlip);
  const { edges, tiles } = hasFlips ? (await viewAfter(script, line, false)).frame : start.frame;
  return { svg: draw({ ...start, frame: { ...start.frame, edges, tiles } }, layer), notes };
}
