/** The buttons that choose which panel stands beside the board. */

export type Tab = "moves" | "advice" | "exercise";

export class Tabs {
  current: Tab = "moves";
  private readonly buttons = [...document.querySelectorAll<HTMLElement>("[data-tab]")];
  private readonly listeners: (() => void)[] = [];

  constructor() {
    for (const control of this.buttons)
      control.addEventListener("click", () => this.choose(control.dataset.tab as Tab));
    this.choose(this.current);
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  choose(tab: Tab): void {
    this.current = tab;
    for (const control of this.buttons) control.setAttribute("aria-pressed", String(control.dataset.tab === tab));
    for (const panel of document.querySelectorAll<HTMLElement>("[data-panel]"))
      panel.hidden = panel.dataset.panel !== tab;
    for (const listener of this.listeners) listener();
  }
}
