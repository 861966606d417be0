/** Lets a board with many lines be doubled in size and moved about in its frame, for a small screen. */
import { button } from "../site/dom";
import { t } from "../site/messages";

/** A board that shows no more points than 13×13 is comfortable as it is. */
const MOST_POINTS_UNZOOMED = 13 * 13;

/**
 * Returns a button that zooms the live board inside `host`, or nothing if the board has few points.
 * The style sheet shows it only on a narrow screen.
 */
export function zoomButton(host: HTMLElement): HTMLElement | undefined {
  const frame = host.querySelector<HTMLElement>(".live-board");
  if (!frame || frame.querySelectorAll(".point").length <= MOST_POINTS_UNZOOMED) return undefined;
  const control = button(t("board.zoom"), () => {
    const zooming = !frame.classList.contains("zoomed");
    // The frame keeps its shape, so that nothing on the page moves.
    frame.style.aspectRatio = zooming ? `${frame.offsetWidth} / ${frame.offsetHeight}` : "";
    frame.classList.toggle("zoomed", zooming);
    control.setAttribute("aria-pressed", String(zooming));
    if (zooming) center(frame);
  });
  control.classList.add("board-zoom");
  control.setAttribute("aria-pressed", "false");
  return control;
}

/** Scrolls to the point that is about to be played, or else the last move, or else the one last touched. */
function center(frame: HTMLElement): void {
  const point = [".pending", ".last", '[tabindex="0"]'].map((cue) => frame.querySelector(`.point${cue}`)).find(Boolean);
  if (!point) return;
  const [inner, outer] = [point.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}
