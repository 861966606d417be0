/** Multiple choice. Each option carries its reason. */
import { t } from "../site/messages";
import type { Activity, Panel, Words } from "./panel";
import { PanelBoard } from "./panel-board";

function isRight(option: HTMLElement): boolean {
  return option.dataset.right !== undefined;
}

export class Choosing implements Activity {
  private readonly panelBoard: PanelBoard | undefined;
  private readonly options: HTMLElement[];

  constructor(private readonly panel: Panel) {
    this.panelBoard = panel.script.record && new PanelBoard(panel);
    this.options = [...panel.root.querySelectorAll<HTMLElement>(".panel-options button")];
    for (const option of this.options) option.addEventListener("click", () => this.choose(option));
  }

  async retry(signal: AbortSignal): Promise<void> {
    for (const option of this.options) delete option.dataset.chosen;
    this.panel.write("plain");
    this.panel.resetHints(true);
    this.panel.state = "ready";
    if (!this.panelBoard?.view) await this.panelBoard?.goTo([], signal);
  }

  /** Marks an option as right or wrong, and returns its reason. */
  private open(option: HTMLElement): Words {
    option.dataset.chosen = isRight(option) ? "right" : "wrong";
    return option.parentElement?.querySelector("template")?.content.cloneNode(true);
  }

  private choose(option: HTMLElement): void {
    const why = this.open(option);
    if (this.panel.state === "solved") this.panel.say("plain", why);
    else if (isRight(option)) this.panel.solve(why);
    else this.panel.miss([String(this.options.indexOf(option) + 1)], why);
  }

  replay(_: AbortSignal, [number]: string[]): void {
    const option = this.options[Number(number) - 1];
    if (option) this.choose(option);
  }

  hint(): void {
    const wrong = this.options.find((option) => !isRight(option) && !option.dataset.chosen);
    if (!wrong) {
      this.show();
      return;
    }
    this.open(wrong);
    this.panel.say("plain", t("lesson.hint.option", { option: wrong.textContent ?? "" }));
  }

  show(): void {
    const right = this.options.find(isRight);
    if (right) this.panel.reveal(t("lesson.answer-is", { answer: right.textContent ?? "" }), this.open(right));
  }
}
