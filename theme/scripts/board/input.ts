/** Turns the mouse, fingers and keys into choices of points. */
import type { Drawing, Spot } from "./drawing";

/** Below this spacing, in CSS pixels, a finger cannot be trusted to hit the point that it means. */
const FINGER_WIDTH = 40;
/** A click later than this after a pointer's release, in milliseconds, came from assistive technology. */
const CLICK_DELAY = 700;

export interface InputListener {
  /** `unsure` is true for a finger on small points. */
  choose(spot: Spot, unsure: boolean): void;
  hover(spot: Spot | undefined): void;
  /** Reports whether there was a selection to clear. */
  escape(): boolean;
}

export function listenForPointers(drawing: Drawing, listener: InputListener): void {
  const { svg } = drawing;
  let pressed: Spot | undefined;
  let release: { spot: Spot | undefined; finger: boolean; time: number } | undefined;

  svg.addEventListener("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? drawing.spotAt(event.clientX, event.clientY) : undefined;
  });
  svg.addEventListener("pointerup", (event) => {
    const spot = drawing.spotAt(event.clientX, event.clientY);
    release = {
      spot: spot === pressed ? spot : undefined,
      finger: event.pointerType === "touch",
      time: event.timeStamp,
    };
    pressed = undefined;
  });
  // Waiting for the click leaves it to the browser to tell a tap from a scroll or a pinch.
  svg.addEventListener("click", (event) => {
    const gesture = release && event.timeStamp - release.time < CLICK_DELAY ? release : undefined;
    const spot = gesture ? gesture.spot : drawing.spotOf(event.target);
    release = undefined;
    if (!spot) return;
    spot.node.focus({ preventScroll: true });
    listener.choose(spot, gesture?.finger === true && drawing.spacing < FINGER_WIDTH);
  });
  svg.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") listener.hover(drawing.spotAt(event.clientX, event.clientY));
  });
  svg.addEventListener("pointerleave", () => listener.hover(undefined));
}

export function listenForKeys(drawing: Drawing, listener: InputListener): void {
  const { holder, spots } = drawing;
  // On a hexagon the rows are staggered; remembering the column keeps a run of Up or Down straight.
  let column: { x: number; reached: Spot | undefined } | undefined;

  function vertical(from: Spot, direction: 1 | -1): Spot | undefined {
    const x = column?.reached === from ? column.x : from.x;
    const beyond = spots.filter((spot) => (spot.y - from.y) * direction > 0);
    const y = (direction > 0 ? beyond[0] : beyond.at(-1))?.y;
    const [reached] = beyond.filter((spot) => spot.y === y).sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
    column = { x, reached };
    return reached;
  }

  function horizontal(from: Spot, direction: 1 | -1): Spot | undefined {
    const next = spots[spots.indexOf(from) + direction];
    column = undefined;
    return next?.y === from.y ? next : undefined;
  }

  const moves: Record<string, ((from: Spot) => Spot | undefined) | undefined> = {
    ArrowUp: (from) => vertical(from, -1),
    ArrowDown: (from) => vertical(from, 1),
    ArrowLeft: (from) => horizontal(from, -1),
    ArrowRight: (from) => horizontal(from, 1),
    Home: () => spots[0],
    End: () => spots.at(-1),
  };

  holder.addEventListener("focusin", (event) => drawing.setTabStop(drawing.spotOf(event.target)));
  holder.addEventListener("keydown", (event) => {
    const from = drawing.spotOf(event.target);
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = moves[event.key];
    if (move) {
      move(from)?.node.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) listener.choose(from, false);
    } else if (event.key !== "Escape" || !listener.escape()) {
      return;
    }
    event.preventDefault();
  });
}
