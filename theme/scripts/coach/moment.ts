/** One mistake: what was played, what was better, why, and what follows from each. */
import { announce } from "../board/announce";
import { type Layer, layerOf, opponent, pointOf } from "../board/types";
import { describeMove } from "../board/words";
import type { Color, GameRecord } from "../engine/client";
import { element } from "../site/dom";
import { formatNumber, t } from "../site/messages";
import { chapterLink } from "./chapters";
import type { Moment } from "./ops";
import { branch, type Study } from "./study";
import { describeMarked, describeReason, kindOf, nameAction } from "./words";

/** Marks the two moves and the reason's points on the position before the mistake. */
export function momentLayer({ played: [played = ""], better: [better = ""], points }: Moment): Layer {
  const layer = { ...layerOf("target", points), ...layerOf("good", [pointOf(better)]) };
  return { ...layer, [pointOf(played)]: { classes: pointOf(played) === pointOf(better) ? "good bad" : "bad" } };
}

function moverAt(first: Color, index: number): Color {
  return index % 2 === 0 ? first : opponent(first);
}

/** A row of moves, each of which shows the position after it; pressed again, it shows the moment. */
function lineRow(study: Study, record: GameRecord, moment: Moment, which: "played" | "better"): HTMLElement {
  const line = moment[which];
  const title = which === "played" ? t("coach.moment.follows") : t("coach.moment.instead");
  const steps = line.map((action, index) => {
    const color = moverAt(moment.color, index);
    const stone = element("span", { class: `coach-stone ${color}` }, formatNumber(index + 1));
    const spoken = element("span", { class: "visually-hidden" }, ` ${describeMove({ action, color, captured: [] })}`);
    const step = element("button", { type: "button", "aria-pressed": "false" }, stone, nameAction(action), spoken);
    step.addEventListener("click", async () => {
      const again = step.getAttribute("aria-pressed") === "true";
      for (const other of study.side.querySelectorAll(".coach-line button"))
        other.setAttribute("aria-pressed", "false");
      if (again) return showMoment(study, record, moment);
      step.setAttribute("aria-pressed", "true");
      const shown = line.slice(0, index + 1);
      const numbers = shown.map((made, at) => [pointOf(made), { label: formatNumber(at + 1) }]);
      await study.show(branch(record, moment.move - 1, shown), Object.fromEntries(numbers));
      if (study.board.view?.last) announce(describeMove(study.board.view.last));
    });
    return step;
  });
  const heading = element("span", { class: "coach-label", "aria-hidden": "true" }, title);
  return element("div", { class: `coach-line ${which}`, role: "group", "aria-label": title }, heading, ...steps);
}

export function showMoment(study: Study, record: GameRecord, moment: Moment): Promise<void> {
  return study.show(branch(record, moment.move - 1), momentLayer(moment));
}

/** Puts a moment on the study's board, and returns its words. They are announced. */
export function explainMoment(study: Study, record: GameRecord, moment: Moment, buttons: HTMLElement[]): HTMLElement {
  const [[played = "pass"], [better = "pass"]] = [moment.played, moment.better];
  const move = describeMove({ action: played, color: moment.color, captured: [] });
  const fault = `${move} ${t("coach.moment.cost", { count: Math.round(moment.pointsLost) })} ${describeReason(moment)}`;
  const remedy = t(`coach.moment.better.${kindOf(better)}`, { point: pointOf(better) });
  const marked = describeMarked(moment);
  void showMoment(study, record, moment);
  announce(`${fault} ${marked} ${remedy}`);
  return element(
    "div",
    { class: "coach-moment" },
    element("p", { class: "coach-fault" }, fault, element("span", { class: "visually-hidden" }, ` ${marked}`)),
    element("p", { class: "coach-remedy" }, remedy),
    element("div", { class: "buttons" }, ...buttons, chapterLink(record.game, moment.reason)),
    lineRow(study, record, moment, "played"),
    lineRow(study, record, moment, "better"),
  );
}
