import { button, element } from "../site/dom";
import { t } from "../site/messages";

/** First, Back, Next and Last, and a slider. Each asks for a place on the line, counted from 0. */
export class Controls {
  readonly element: HTMLElement;
  readonly next: HTMLButtonElement;
  private readonly slider = element("input", { type: "range", min: 0, "aria-label": t("viewer.slider") });
  private readonly backward: HTMLButtonElement[];
  private readonly forward: HTMLButtonElement[];
  private place = 0;
  private end = 0;

  constructor(private readonly onPlace: (place: number) => void) {
    const make = (name: string, distance: number): HTMLButtonElement => {
      const label = t(`viewer.${name}`);
      const made = button("", () => this.move(distance), `button viewer-${name}`);
      made.setAttribute("aria-label", label);
      made.title = label;
      return made;
    };
    this.next = make("next", 1);
    this.next.classList.add("primary");
    this.backward = [make("first", -Infinity), make("back", -1)];
    this.forward = [this.next, make("last", Infinity)];
    const attributes = { class: "viewer-controls", role: "group", "aria-label": t("viewer.controls"), dir: "ltr" };
    this.element = element("div", attributes, ...this.backward, ...this.forward, this.slider);
    this.slider.addEventListener("input", () => this.move(this.slider.valueAsNumber - this.place));
    this.element.addEventListener("keydown", (event) => {
      const distance = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      if (!distance || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.move(distance);
    });
  }

  private move(distance: number): void {
    const place = Math.max(0, Math.min(this.end, this.place + distance));
    if (place !== this.place) this.onPlace(place);
  }

  update(place: number, end: number, spoken: string): void {
    this.place = place;
    this.end = end;
    this.slider.max = String(end);
    this.slider.value = String(place);
    this.slider.setAttribute("aria-valuetext", spoken);
    // A disabled button would drop the focus at the end of the line.
    for (const control of this.backward) control.setAttribute("aria-disabled", String(place === 0));
    for (const control of this.forward) control.setAttribute("aria-disabled", String(place === end));
  }
}
