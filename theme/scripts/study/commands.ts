/** The page's buttons, by their `data-do`. */
import { find } from "../site/dom";

export function command(name: string): HTMLElement {
  return find(`.study-page [data-do=${name}]`);
}

export function onCommand(name: string, act: () => unknown): void {
  const control = command(name);
  control.addEventListener("click", () => control.getAttribute("aria-disabled") !== "true" && act());
}

/** A button that is really disabled would lose the focus. */
export function enable(name: string, isEnabled: boolean): void {
  command(name).setAttribute("aria-disabled", String(!isEnabled));
}

/** Reports whether a key or a paste belongs to a field or a dialog, and not to the page. */
export function isForField({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest("textarea, select, input:not([type=checkbox]), dialog, .panel") !== null
  );
}
