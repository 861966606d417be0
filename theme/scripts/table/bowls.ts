/** A player's bowl, and its upturned lid with the prisoners on it. The gradients are in the table's template. */

import type { Color } from "../engine/client";
import { shape } from "../site/dom";

const GOLDEN_ANGLE = 2.39996;
const STONE_RADIUS = 12.5;
/** How many stones cover the lid once. Further ones go on top, in smaller and smaller heaps. */
const HEAPS = [13, 9, 6, 3];
const MOST_SHOWN = HEAPS.reduce((sum, heap) => sum + heap);
const BOWL_HEAPS = [15, 11, 5];

/** The nth stone of a pile. Each heap spirals outwards as a sunflower's seeds do, which looks tossed and leaves no holes. */
function stone(color: Color, index: number, heaps: readonly number[]): SVGGElement {
  let place = index;
  let heap = 0;
  for (const size of heaps) {
    if (place < size) break;
    place -= size;
    heap++;
  }
  const distance = 8.9 * Math.sqrt(place + 0.6);
  const angle = index * GOLDEN_ANGLE + heap;
  const [cx, cy] = [distance * Math.cos(angle), distance * Math.sin(angle)];
  return shape(
    "g",
    { class: "pebble" },
    shape("circle", { cx: cx + 1, cy: cy + 1.6, r: STONE_RADIUS + 2, fill: "url(#stone-shadow)" }),
    shape("circle", { cx, cy, r: STONE_RADIUS, fill: color === "black" ? "url(#slate)" : "url(#shell)" }),
  );
}

function vessel(className: string, hollow: number, contents: Node): SVGSVGElement {
  return shape(
    "svg",
    { class: className, viewBox: "-52 -52 104 104", "aria-hidden": "true" },
    shape("circle", { r: 52, fill: "url(#bowl-outside)" }),
    shape("circle", { r: hollow, fill: `url(#${className}-inside)`, stroke: "#e2b27a", "stroke-opacity": 0.5 }),
    contents,
  );
}

export function drawBowl(color: Color): SVGSVGElement {
  const count = BOWL_HEAPS.reduce((sum, heap) => sum + heap);
  const stones = Array.from({ length: count }, (_, index) => stone(color, index, BOWL_HEAPS));
  return vessel("bowl", 42, shape("g", { transform: "scale(.92)" }, ...stones));
}

export class Lid {
  private readonly pile = shape("g", {});
  readonly element = vessel("lid", 45, this.pile);

  /** `color` is the prisoners'. */
  constructor(private readonly color: Color) {}

  hold(prisoners: number): void {
    const shown = Math.min(prisoners, MOST_SHOWN);
    while (this.pile.childElementCount > shown) this.pile.lastElementChild?.remove();
    while (this.pile.childElementCount < shown) this.pile.append(stone(this.color, this.pile.childElementCount, HEAPS));
  }
}
