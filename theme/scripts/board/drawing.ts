/** The engine's SVG skeleton, and the only code that writes to it. */
import { shape } from "../site/dom";
import type { FlipPreview, Frame } from "./types";

/** The distance between neighbouring points, in drawing units. */
const STEP = 100;
const CURSOR = "M-52-24v-28h28M24-52h28v28M52 24v28h-28M-24 52h-28v-28";

/** A point of the drawing. */
export interface Spot {
  readonly name: string;
  /** Its place in a frame. */
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly node: SVGGElement;
}

/** How a point looks and what it is called. */
export interface Look {
  classes: string;
  mark: string;
  label: string;
  spoken: string;
}

export class Drawing {
  /** Holds the SVG, and the focus listeners that would make the SVG itself a tab stop in Chromium. */
  readonly holder = document.createElement("div");
  readonly svg: SVGSVGElement;
  readonly spots: Spot[];
  private readonly byName: Map<string, Spot>;
  private readonly edges: Element[];
  private readonly tiles: Element[];
  private readonly cursor = shape(
    "g",
    { class: "cursor" },
    ...["casing", "core"].map((part) => shape("path", { class: part, d: CURSOR })),
  );
  private readonly guide = shape("path", { class: "guide", d: "" });
  private tabStop: Spot | undefined;

  constructor(skeleton: string) {
    this.holder.innerHTML = skeleton;
    this.svg = this.holder.firstElementChild as SVGSVGElement;
    this.edges = [...this.svg.querySelectorAll(".edge")];
    this.tiles = [...this.svg.querySelectorAll(".tile")];
    this.spots = [...this.svg.querySelectorAll<SVGGElement>(".point")].map((node, index) => {
      const [x = 0, y = 0] = node.getAttribute("transform")?.match(/-?\d+/g)?.map(Number) ?? [];
      node.setAttribute("role", "button");
      node.setAttribute("tabindex", "-1");
      return { name: node.dataset.point ?? "", index, x, y, node };
    });
    this.byName = new Map(this.spots.map((spot) => [spot.name, spot]));
    this.spots[0]?.node.before(this.guide);
    this.svg.append(this.cursor);
    this.setTabStop(this.spots[this.spots.length >> 1]);
  }

  find(name: string | undefined): Spot | undefined {
    return this.byName.get(name ?? "");
  }

  /** The point that an event's target belongs to. */
  spotOf(target: EventTarget | null): Spot | undefined {
    return this.find(target instanceof Element ? target.closest<SVGGElement>(".point")?.dataset.point : undefined);
  }

  /** The point nearest to a place on the screen, if it is near enough to be meant. */
  spotAt(clientX: number, clientY: number): Spot | undefined {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    let nearest: Spot | undefined;
    let least = STEP * 0.72;
    for (const spot of this.spots) {
      const distance = Math.hypot(spot.x - x, spot.y - y);
      if (distance < least) [nearest, least] = [spot, distance];
    }
    return nearest;
  }

  /** How far apart two points are, in lines, if both are shown. */
  distance(from: string, to: string): number | undefined {
    const [a, b] = [this.find(from), this.find(to)];
    return a && b && Math.hypot(a.x - b.x, a.y - b.y) / STEP;
  }

  /** The distance between neighbouring points, in CSS pixels. */
  get spacing(): number {
    return STEP * (this.svg.getScreenCTM()?.a ?? 1);
  }

  /** The one point that Tab reaches. */
  get current(): Spot | undefined {
    return this.tabStop;
  }

  setTabStop(spot: Spot | undefined): void {
    if (!spot) return;
    this.tabStop?.node.setAttribute("tabindex", "-1");
    this.tabStop = spot;
    spot.node.setAttribute("tabindex", "0");
    this.cursor.setAttribute("transform", `translate(${spot.x} ${spot.y})`);
  }

  paint({ node }: Spot, look: Look): void {
    node.setAttribute("class", look.classes);
    // Writing the same name again could make a screen reader repeat it.
    if (node.getAttribute("aria-label") !== look.spoken) node.setAttribute("aria-label", look.spoken);
    node.querySelector(".mark")?.setAttribute("d", look.mark);
    node.querySelector(".label")?.replaceChildren(look.label);
  }

  paintTiling(frame: Frame, preview: FlipPreview | undefined): void {
    for (const kind of ["edges", "tiles"] as const) {
      this[kind].forEach((node, index) => {
        node.classList.toggle("absent", !frame[kind][index]);
        node.classList.toggle("changing", preview?.[kind].includes(index) ?? false);
      });
    }
  }

  /** Lights the row and the column of a point on a grid. */
  paintGuide(spot: Spot | undefined): void {
    const [first, last] = [this.spots[0], this.spots.at(-1)];
    const shows = spot && first && last && this.tiles.length === 0;
    const lines = shows ? `M${first.x} ${spot.y}H${last.x}M${spot.x} ${first.y}V${last.y}` : "";
    if (this.guide.getAttribute("d") !== lines) this.guide.setAttribute("d", lines);
  }
}
