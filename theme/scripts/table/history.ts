/** Stepping through the game: four buttons, a slider, and Ctrl/Cmd+Z. */
import { find } from "../site/dom";
import { onCommand, setEnabled } from "./commands";
import type { Controller } from "./controller";
import { atEnd, cursorOf } from "./game";
import { describeCursor } from "./words";

const TYPING = "textarea, input:not([type=range], [type=checkbox], [type=radio]), dialog";

export function mountHistory(controller: Controller): void {
  const bar = find(".table-history");
  const slider = find<HTMLInputElement>("input", bar);
  let sliding = false;

  onCommand("first", () => controller.goTo(0));
  onCommand("back", () => controller.step(-1));
  onCommand("forward", () => controller.step(1));
  onCommand("last", () => controller.goTo(Number.POSITIVE_INFINITY));

  // A drag outruns the engine, so positions that it has already left behind are skipped.
  slider.addEventListener("input", async () => {
    if (sliding) return;
    sliding = true;
    for (let shown = -1; shown !== slider.valueAsNumber; ) {
      shown = slider.valueAsNumber;
      await controller.goTo(shown);
    }
    sliding = false;
  });

  addEventListener("keydown", (event) => {
    // On a keyboard without Latin letters, the shortcut is on the key where Z would be.
    const isZ = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
    if (!isZ || !(event.ctrlKey || event.metaKey) || event.altKey || !controller.state) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    event.preventDefault();
    void controller.step(event.shiftKey ? 1 : -1);
  });

  controller.subscribe((state) => {
    if (!state) return;
    const { game } = state;
    slider.max = String(game.record.actions.length);
    if (!sliding) slider.valueAsNumber = cursorOf(game);
    slider.setAttribute("aria-valuetext", describeCursor(game));
    for (const name of ["first", "back"]) setEnabled(find(`[data-do=${name}]`, bar), cursorOf(game) > 0);
    for (const name of ["forward", "last"]) setEnabled(find(`[data-do=${name}]`, bar), !atEnd(game));
  });
}
