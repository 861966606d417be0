/** The lead, move by move: a picture under a slider, and the same as a table. */
import { colorName, describeMove } from "../board/words";
import type { Color } from "../engine/client";
import { element, shape } from "../site/dom";
import { formatNumber, t } from "../site/messages";
import { describeLead } from "./words";

/** The lead at the graph's edge is at least this, so that a close game looks close. */
const LEAST_RANGE = 10;

export interface Line {
  leads: number[];
  actions: string[];
  /** Who made each action: "b" or "w". */
  movers: string;
}

function describeStep({ actions, movers }: Line, move: number): string {
  const color: Color = movers[move - 1] === "w" ? "white" : "black";
  return describeMove({ action: actions[move - 1] ?? "pass", color, captured: [] });
}

export class LeadGraph {
  readonly element: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly caption = element("p", { class: "coach-caption" });
  private readonly cursor = shape("line", { class: "cursor", y1: 0, y2: "100%" });
  private readonly dots = shape("g", {});
  private readonly range: number;

  /** `onPick` hears the number of moves that the visitor chose. */
  constructor(
    private readonly line: Line,
    onPick: (move: number) => void,
  ) {
    const { leads } = line;
    this.range = 1.1 * Math.max(LEAST_RANGE, ...leads.map(Math.abs));
    // Black's share grows from the top, as a tide would.
    const curve = leads.map((_, move) => `${this.x(move)},${this.y(move)}`).join(" ");
    const area = shape("polygon", { class: "black", points: `0,0 ${curve} 100,0` });
    const plot = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, area);
    const even = shape("line", { class: "even", x1: 0, x2: "100%", y1: "50%", y2: "50%" });
    const picture = shape("svg", { "aria-hidden": "true" }, plot, even, this.cursor, this.dots);
    const label = t("coach.review.graph");
    this.slider = element("input", { type: "range", min: 0, max: leads.length - 1, "aria-label": label });
    this.slider.addEventListener("input", () => {
      this.point(this.slider.valueAsNumber);
      onPick(this.slider.valueAsNumber);
    });
    const frame = element("div", { class: "coach-plot", dir: "ltr" }, picture, this.slider);
    this.element = element("div", { class: "coach-graph" }, frame, this.caption);
  }

  /** Moves the cursor to the position after a number of moves. */
  point(move: number): void {
    const where = move === 0 ? t("coach.review.at-start") : t("coach.review.at-move", { move });
    const lead = describeLead(this.line.leads[move] ?? 0);
    this.slider.valueAsNumber = move;
    this.slider.setAttribute("aria-valuetext", `${where} ${move > 0 ? describeStep(this.line, move) : ""} ${lead}`);
    this.caption.textContent = `${where} ${lead}`;
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, `${this.x(move)}%`);
  }

  mark(moves: number[]): void {
    this.dots.replaceChildren(
      ...moves.map((at) => shape("circle", { cx: `${this.x(at)}%`, cy: `${this.y(at)}%`, r: 4.5 })),
    );
  }

  table(): HTMLElement {
    const headings = ["number", "move", "lead"].map((name) =>
      element("th", { scope: "col" }, t(`coach.review.table.${name}`)),
    );
    const rows = this.line.leads.slice(1).map((lead, index) => {
      const ahead = `${colorName(lead > 0 ? "black" : "white")} +${formatNumber(Math.abs(lead))}`;
      const cells = [describeStep(this.line, index + 1), lead === 0 ? formatNumber(0) : ahead];
      const number = element("th", { scope: "row" }, formatNumber(index + 1));
      return element("tr", {}, number, ...cells.map((text) => element("td", {}, text)));
    });
    const table = element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...headings)),
      element("tbody", {}, ...rows),
    );
    return element("details", { class: "coach-table" }, element("summary", {}, t("coach.review.table")), table);
  }

  private x(move: number): number {
    return (100 * move) / Math.max(1, this.line.leads.length - 1);
  }

  private y(move: number): number {
    return 50 + (50 * (this.line.leads[move] ?? 0)) / this.range;
  }
}
