/** The small picture of the move tree. */
import { shape } from "../site/dom";
import type { Branch, Outline } from "./outline";

/** The side of a node's cell, in CSS pixels. */
const CELL = 28;
/** A file can have many thousands of nodes, so only those this many cells around the visible ones are drawn. */
const SPARE_CELLS = 12;

const middle = (cell: number): number => cell * CELL + CELL / 2;

export class TreePicture {
  private readonly svg = shape("svg", { "aria-hidden": "true" });
  private outline: Outline | undefined;
  private at = 0;

  constructor(
    private readonly frame: HTMLElement,
    onChoose: (index: number) => void,
  ) {
    frame.append(this.svg);
    frame.addEventListener("scroll", () => this.draw(), { passive: true });
    new ResizeObserver(() => this.reveal()).observe(frame);
    this.svg.addEventListener("click", ({ target }) => {
      const index = target instanceof Element && target.closest<SVGElement>("[data-node]")?.dataset.node;
      if (index) onChoose(Number(index));
    });
  }

  show(outline: Outline, at: number): void {
    if (outline !== this.outline) {
      const extent = (side: "column" | "row"): number =>
        outline.nodes.reduce((most, node) => Math.max(most, node[side] + 1), 1) * CELL;
      this.svg.setAttribute("width", String(extent("column")));
      this.svg.setAttribute("height", String(extent("row")));
    }
    this.outline = outline;
    this.at = at;
    this.reveal();
  }

  private reveal(): void {
    const node = this.outline?.nodes[this.at];
    if (!node) return;
    const { clientWidth, clientHeight } = this.frame;
    this.frame.scrollTo(middle(node.column) - clientWidth / 2, middle(node.row) - clientHeight / 2);
    this.draw();
  }

  private draw(): void {
    const nodes = this.outline?.nodes ?? [];
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.frame;
    const [left, right] = [scrollLeft / CELL - SPARE_CELLS, (scrollLeft + clientWidth) / CELL + SPARE_CELLS];
    const [top, bottom] = [scrollTop / CELL - SPARE_CELLS, (scrollTop + clientHeight) / CELL + SPARE_CELLS];
    let links = "";
    const stones: SVGElement[] = [];
    for (const node of nodes) {
      const parent = nodes[node.parent] ?? node;
      if (node.column < left || node.column > right || node.row < top || parent.row > bottom) continue;
      links += `M${middle(parent.column)} ${middle(parent.row)}V${middle(node.row)}H${middle(node.column)}`;
      if (node.row <= bottom) stones.push(this.drawNode(node));
    }
    this.svg.replaceChildren(shape("path", { class: "links", d: links }), ...stones);
  }

  private drawNode({ index, column, row, color, noted }: Branch): SVGElement {
    const attributes = {
      class: `node ${color ?? "setup"}${index === this.at ? " current" : ""}`,
      "data-node": index,
      transform: `translate(${middle(column)} ${middle(row)})`,
    };
    const cell = shape("rect", { class: "cell", x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, rx: 7 });
    const body = color
      ? shape("circle", { class: "body", r: 9 })
      : shape("path", { class: "body", d: "M0-9L9 0 0 9-9 0z" });
    return shape("g", attributes, cell, body, ...(noted ? [shape("circle", { class: "note", r: 2.5 })] : []));
  }
}
