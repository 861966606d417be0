/** A press changes the buttons, so the second tap of a double tap would press whatever has taken the first one's place. */

/** The longest gap between the two taps, in milliseconds, and the farthest that they lie apart, in pixels. */
const DOUBLE_TAP = { gap: 500, distance: 24 };

/** Pauses a bar of buttons after each press, and meanwhile ignores clicks on the same spot of the page. */
export class DoubleTapGuard {
  private timer: number | undefined;
  private press: MouseEvent | undefined;

  /** `onChange` hears each pause begin and end. */
  constructor(
    bar: HTMLElement,
    private readonly onChange: () => void,
  ) {
    // This hears a click after the button itself has.
    bar.addEventListener("click", (event) => {
      if (!(event.target instanceof Element && event.target.closest("[aria-disabled=false]"))) return;
      this.press = event;
      this.pause();
    });
    const ignoreSecondTap = (event: MouseEvent): void => {
      // The first click may have been on something else that stood where the bar is, such as the form's button.
      const ontoBar = event.detail === 2 && bar.contains(event.target as Node);
      if (!ontoBar && !this.repeatsPress(event)) return;
      event.stopPropagation();
      event.preventDefault();
    };
    addEventListener("click", ignoreSecondTap, true);
  }

  get paused(): boolean {
    return this.timer !== undefined;
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = this.press = undefined;
      this.onChange();
    }, DOUBLE_TAP.gap);
    this.onChange();
  }

  private repeatsPress({ detail, clientX, clientY }: MouseEvent): boolean {
    const byPointer = detail > 0;
    if (!this.press || !byPointer) return false;
    return Math.hypot(clientX - this.press.clientX, clientY - this.press.clientY) <= DOUBLE_TAP.distance;
  }
}
