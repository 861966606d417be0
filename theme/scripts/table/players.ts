/** The two players' places: a name, a bowl, and a lid for the prisoners. */
import { opponent } from "../board/types";
import { colorName } from "../board/words";
import type { Color } from "../engine/client";
import { element } from "../site/dom";
import { t } from "../site/messages";
import { drawBowl, Lid } from "./bowls";
import type { TableState } from "./controller";
import { atEnd } from "./game";
import { describeSeat } from "./strength";
import { playerName } from "./words";

export class PlayerPlace {
  readonly element: HTMLElement;
  private readonly name = element("bdi");
  private readonly level = element("span", { class: "player-level" });
  private readonly tally = element("p", { class: "player-tally" });
  private readonly lid: Lid;

  constructor(private readonly color: Color) {
    this.lid = new Lid(opponent(color));
    const title = element(
      "p",
      { class: "player-name" },
      element("span", { class: `chip ${color}` }),
      this.name,
      this.level,
    );
    this.element = element(
      "div",
      { class: `player ${color}`, role: "group", "aria-label": colorName(color) },
      drawBowl(color),
      this.lid.element,
      element("div", { class: "player-words" }, title, this.tally),
    );
  }

  update({ game, position, phase, count }: TableState): void {
    const { color } = this;
    const seat = game.seats[color];
    this.name.textContent = seat.kind === "cpu" ? t("table.cpu") : playerName(game, color);
    this.level.textContent = seat.kind === "cpu" ? describeSeat(seat) : "";
    this.lid.hold(position.captures[color]);
    this.tally.textContent =
      count && atEnd(game)
        ? t("table.points", { count: count[color].total })
        : t("table.prisoners", { count: position.captures[color] });
    const toPlay = position.board.toPlay === color && (phase === "playing" || !atEnd(game));
    this.element.classList.toggle("to-play", toPlay);
  }
}
