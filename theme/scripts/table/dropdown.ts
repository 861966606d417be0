import { find } from "../site/dom";

/** Closes a menu after a choice, on Escape, and when the visitor turns to something else. */
export function watchMenu(menu: HTMLDetailsElement): void {
  const close = (): void => {
    menu.open = false;
    find("summary", menu).focus();
  };
  // Safari does not focus what is clicked, so the key may arrive outside the menu.
  addEventListener("keydown", (event) => event.key === "Escape" && menu.open && close());
  // In the capturing phase, so that the item's own work can move the focus on from the heading.
  menu.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button, a") && close(),
    true,
  );
  const leave = (event: Event): void => {
    if (!menu.open || menu.contains(event.target as Node)) return;
    menu.open = false;
  };
  addEventListener("focusin", leave);
  addEventListener("pointerdown", leave);
}
