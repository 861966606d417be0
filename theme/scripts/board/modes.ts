/** The Place and Flip buttons of a board whose edges can change, and "Play flip". */
import { button, element } from "../site/dom";
import { t } from "../site/messages";

export type Mode = "place" | "flip";

export class ModeControl {
  readonly element: HTMLElement;
  private readonly buttons: Record<Mode, HTMLButtonElement>;
  private readonly commit: HTMLButtonElement;

  constructor(onMode: (mode: Mode) => void, onCommit: () => void) {
    this.buttons = {
      place: button(t("board.mode.place"), () => onMode("place"), "mode-place"),
      flip: button(t("board.mode.flip"), () => onMode("flip"), "mode-flip"),
    };
    this.commit = button(t("board.flip.play"), onCommit, "button primary play-flip");
    const segments = element("div", { class: "segments", role: "group", "aria-label": t("board.mode.label") });
    segments.append(this.buttons.place, this.buttons.flip);
    this.element = element("div", { class: "board-modes", hidden: true }, segments, this.commit);
  }

  update(offered: boolean, mode: Mode, flipChosen: boolean): void {
    this.element.hidden = !offered;
    for (const [name, control] of Object.entries(this.buttons)) {
      control.setAttribute("aria-pressed", String(name === mode));
    }
    this.commit.disabled = !flipChosen;
  }
}
