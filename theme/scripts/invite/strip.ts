/** The line under the status that tells how things stand with the friend. */
import { element, find } from "../site/dom";
import { type Choice, choiceButton } from "./dialogs";

export interface Report {
  /** For the style sheet. */
  state: string;
  text: string;
  /** The first is the one to press, if the report is pressing. */
  choices?: Choice[];
  /** It calls for the player's attention, and is read out. */
  pressing?: boolean;
}

export class Strip {
  private readonly text = element("p");
  private readonly buttons = element("div", { class: "buttons" });
  private readonly element = element("div", { class: "invite-strip", hidden: true }, this.text, this.buttons);
  /** Apart from the text, so that a screen reader is not told of every receipt. */
  private readonly voice = element("p", { class: "visually-hidden invite-voice", role: "status" });
  private shown = "";

  constructor() {
    find(".table-words").after(this.element, this.voice);
  }

  show(report: Report | undefined): void {
    this.element.hidden = !report;
    const { state = "", text = "", choices = [], pressing = false } = report ?? {};
    const content = JSON.stringify([state, text, choices.map(([name]) => name)]);
    if (content === this.shown) return;
    this.shown = content;
    if (this.buttons.contains(document.activeElement)) find(".table-words").focus({ preventScroll: true });
    this.element.dataset.state = state;
    this.text.textContent = text;
    this.voice.textContent = pressing ? text : "";
    this.buttons.replaceChildren(
      ...choices.map((choice, index) => choiceButton(choice, pressing && index === 0 ? "button primary" : "button")),
    );
  }
}
