import { element } from "../site/dom";
import type { Pupil } from "./profiles";

const COLORS = 8;

/** A coloured stone with the pupil's initial, by which a child who hardly reads finds their own name. */
export function pupilStone({ id, name }: Pupil): HTMLElement {
  const [initial = ""] = name;
  const color = Number.parseInt(id.slice(0, 4), 36) % COLORS;
  const stone = element("span", {
    class: "pupil-stone",
    "aria-hidden": "true",
    "data-initial": initial.toLocaleUpperCase(),
  });
  stone.style.setProperty("--hue", String((color * 360) / COLORS + 10));
  return stone;
}
