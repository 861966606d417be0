/** A press often changes what is under the finger, so the second tap of a double tap would press something unread. */

/** The longest gap between the two taps, in milliseconds, and the farthest that they lie apart, in pixels. */
export const DOUBLE_TAP = { gap: 500, distance: 24 };

/** Pressing these again is meant: they step through a game, a chapter or a set, or take another move back. */
const REPEATABLE = ".table-history *, .viewer *, .step-back, .step-next, .set-arrow, .panel [data-do=undo]";

/** A mouse counts its own clicks. Safari does not count a finger's. */
function isSecondTap(first: MouseEvent, second: MouseEvent, byFinger: boolean): boolean {
  if (!byFinger) return second.detail > 1;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp <= DOUBLE_TAP.gap && distance <= DOUBLE_TAP.distance;
}

/** Makes a double tap on any button of the page do what one tap does. */
export function ignoreSecondTaps(): void {
  let byFinger = false;
  let press: { control: Element; click: MouseEvent } | undefined;

  const notePointer = ({ pointerType }: PointerEvent): void => {
    byFinger = pointerType === "touch";
  };
  const filterClick = (click: MouseEvent): void => {
    const byPointer = click.detail > 0;
    if (!byPointer || !(click.target instanceof Element)) return;
    const control = click.target.closest("button, a");
    const isRepeat = control === press?.control && control.matches(REPEATABLE);
    if (press && !isRepeat && isSecondTap(press.click, click, byFinger)) {
      click.stopPropagation();
      click.preventDefault();
      return;
    }
    press = control ? { control, click } : undefined;
  };
  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", filterClick, true);
}
