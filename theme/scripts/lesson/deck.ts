/** A place that shows one panel at a time. The last stays until the next is drawn, so nothing flashes. */
import { button, element, find } from "../site/dom";
import { t } from "../site/messages";
import { type MakeActivity, type Mounted, mount } from "./mount";

export class Deck {
  readonly element = element("div", { class: "deck" });
  private mounted: Mounted | undefined;
  private requests = 0;

  /** `activity` is as for `mount`. */
  constructor(private readonly activity: MakeActivity) {}

  /**
   * Shows the panel, or the notice, that `make` gives, and returns it. It returns nothing if another was asked for meanwhile,
   * or if the network failed; it then offers a button that calls `again`.
   */
  async show(
    make: () => Promise<HTMLElement>,
    again: () => void,
    activity = this.activity,
  ): Promise<HTMLElement | undefined> {
    const request = ++this.requests;
    this.mounted?.stop();
    this.element.setAttribute("aria-busy", "true");
    const panel = await make().catch(() => undefined);
    if (request !== this.requests) return undefined;
    if (!panel) {
      const complaint = element("p", { role: "alert" }, t("set.unavailable"));
      this.put(element("div", { class: "deck-notice" }, complaint, button(t("lesson.try-again"), again)));
      return undefined;
    }
    if (!panel.matches(".panel")) {
      this.put(panel);
      return panel;
    }
    panel.classList.add("mounted");
    // The first panel shows at once, with bare wood for a board while the engine loads.
    panel.classList.toggle("arriving", this.element.hasChildNodes());
    this.element.append(panel);
    const mounted = await mount(panel, activity);
    if (request !== this.requests) {
      panel.remove();
      return undefined;
    }
    this.mounted = mounted;
    fitBoard(panel);
    this.put(panel);
    panel.classList.remove("arriving");
    return panel;
  }

  /** Starts the panel over, and plays a pupil's wrong answer if there is one. */
  async replay(wrong?: string[]): Promise<void> {
    await this.mounted?.replay(wrong);
  }

  /** The actions on the board of the panel on show. */
  played(): string[] {
    return this.mounted?.played() ?? [];
  }

  /** Shows something other than a panel. */
  replace(content: HTMLElement): void {
    this.requests++;
    this.mounted?.stop();
    this.put(content);
  }

  private put(content: HTMLElement): void {
    for (const child of [...this.element.children]) {
      if (child !== content) child.remove();
    }
    if (!content.isConnected) this.element.append(content);
    this.element.removeAttribute("aria-busy");
  }
}

/** Tells the style sheet the board's proportions, so that a tall one fits the screen. */
function fitBoard(panel: HTMLElement): void {
  const box = panel.querySelector<SVGSVGElement>("svg.board")?.viewBox.baseVal;
  if (box) panel.style.setProperty("--board-shape", String(box.width / box.height));
}

/** Moves the focus to a panel's task, which a screen reader then reads. */
export function focusTask(panel: HTMLElement): void {
  const task = find(".panel-task", panel);
  task.tabIndex = -1;
  task.focus({ preventScroll: true });
}
