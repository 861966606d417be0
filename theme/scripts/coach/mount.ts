/** Where the coach meets the table: the form, the panel beside the board, and the menu. */
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import type { Table } from "../table/addon";
import type { Choices } from "../table/form";
import { seatsOf } from "../table/game";
import { Advice } from "./advice";
import { Climb } from "./climb";
import { practiceLabel } from "./link";
import { openPractice } from "./practice";
import { openReview } from "./review";
import { PRACTICE } from "./schedule";

function mountForm(table: Table, climb: Climb, advice: Advice): void {
  const againstCPU = element("div", { class: "coach-form" }, climb.element, advice.teachingSwitch());
  const practise = (): void => openPractice().signal.addEventListener("abort", () => refresh(table.form.choices));
  const practice = button("", practise, "button coach-practice");
  const refresh = (choices: Choices): void => {
    againstCPU.hidden = choices.opponent !== "cpu";
    climb.refresh(choices);
    practice.textContent = practiceLabel();
    practice.hidden = practice.textContent === "";
  };
  table.form.slot.append(element("div", { class: "coach-form" }, practice, againstCPU));
  table.form.onChange(refresh);
  refresh(table.form.choices);
  table.addMenuItem(t("coach.practice.title"), practise);

  const address = new URL(location.href);
  if (!address.searchParams.has(PRACTICE)) return;
  address.searchParams.delete(PRACTICE);
  history.replaceState(history.state, "", address);
  practise();
}

function mountReview(table: Table): void {
  const review = (): void => void (table.state && openReview(table.state));
  const item = table.addMenuItem(t("coach.review.start"), review);
  const panel = table.addPanel();
  panel.append(button(t("coach.review.start"), review, "button coach-review"));
  panel.hidden = item.hidden = true;
  // A game between people that was opened and not played on may be an import, which often has no ending.
  let untouched = false;
  table.subscribe((state, change) => {
    if (change.type !== "step" && change.type !== "counted") untouched = change.type === "open";
    const over = state?.phase === "finished" || state?.phase === "stopped";
    const local = state !== undefined && seatsOf(state.game, "remote").length === 0;
    const imported = state !== undefined && untouched && seatsOf(state.game, "human").length === 2;
    item.hidden = !state?.game.record.actions.length || !(over || local);
    panel.hidden = item.hidden || !(over || imported);
  });
}

/** Adds the coach to the table, before any game is on it. */
export function mountCoach(table: Table): void {
  const climb = new Climb(table);
  mountReview(table);
  mountForm(table, climb, new Advice(table));
}
