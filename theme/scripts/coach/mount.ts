/** Where the coach meets the table: the form, the panel beside the board, and the menu. */
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import type { Table } from "../table/addon";
import type { Choices } from "../table/form";
import { seatsOf } from "../table/game";
import { Advice } from "./advice";
import { evenMatch } from "./even";
import { practiceLabel } from "./link";
import { openPractice } from "./practice";
import { openReview } from "./review";
import { PRACTICE } from "./schedule";

function suggestion(table: Table, choices: Choices): HTMLElement[] {
  const games = table.finishedGames().flatMap(({ game }) => (game.record.game === table.game ? game : []));
  const handicaps = table.form.setups.boards.find(({ size }) => size === choices.size)?.handicaps ?? [];
  const match = evenMatch(games, choices.size, handicaps);
  if (!match) return [];
  const { level, color, handicap } = match;
  const kind = handicap === 0 ? "level" : color === "black" ? "take" : "give";
  const words = element("p", {}, t(`coach.even.${kind}`, { level: t(`table.level.${level}`), count: handicap }));
  if (choices.level === level && choices.handicap === handicap && (handicap === 0 || choices.color === color))
    return [words];
  const use = (): void => {
    table.form.choose(handicap > 0 ? match : { level, handicap });
    // The button goes, and the focus moves on to Start.
    table.form.slot.parentElement?.querySelector<HTMLElement>(".start")?.focus();
  };
  return [words, button(t("coach.even.use"), use)];
}

function mountForm(table: Table, advice: Advice): void {
  const even = element("div", { class: "coach-even" });
  const againstCPU = element("div", { class: "coach-form" }, even, advice.teachingSwitch());
  const practise = (): void => openPractice().signal.addEventListener("abort", () => refresh(table.form.choices));
  const practice = button("", practise, "button coach-practice");
  const refresh = (choices: Choices): void => {
    againstCPU.hidden = choices.opponent !== "cpu";
    even.replaceChildren(...suggestion(table, choices));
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
  mountReview(table);
  mountForm(table, new Advice(table));
}
