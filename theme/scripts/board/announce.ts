/** Speaks to screen readers without moving the focus. */

const KEPT_LINES = 6;
let log: HTMLElement | undefined;

/** Puts the live region on the page. It must be there some time before its first line. */
export function prepareAnnouncer(): HTMLElement {
  if (!log) {
    log = document.createElement("div");
    log.className = "board-announcer visually-hidden";
    log.setAttribute("aria-live", "polite");
    log.setAttribute("aria-relevant", "additions");
    document.body.append(log);
  }
  return log;
}

/** Each call is a new line, so a quick reply does not cut off the move before it, and a repeat is heard again. */
export function announce(text: string): void {
  if (!text) return;
  const region = prepareAnnouncer();
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}
