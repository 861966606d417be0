/** The template's buttons, which name what they do in `data-do`. */

export function onCommand(name: string, act: () => unknown): void {
  for (const control of document.querySelectorAll(`.table [data-do="${name}"]`)) {
    control.addEventListener("click", () => control.getAttribute("aria-disabled") === "true" || act());
  }
}

/** Unlike `disabled`, this leaves the focus on a button that has just been used. */
export function setEnabled(control: Element, enabled: boolean): void {
  control.setAttribute("aria-disabled", String(!enabled));
}
