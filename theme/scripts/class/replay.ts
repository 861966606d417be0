/** Shows a teacher one exercise, and plays each pupil's wrong answer on it. */

import type { Exercise } from "../homework/exercises";
import { activityFor } from "../lesson/activities";
import { type Attempt, outcomeOf, UNTRIED } from "../lesson/attempt";
import { Deck } from "../lesson/deck";
import { loadExercise } from "../lesson/load";
import { nameOf } from "../pupils/profiles";
import { showDialog } from "../site/dialog";
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import { type Row, whoMissed } from "./results";

/** A wrong answer in words: the move, the point, the number or the option. */
function wordsFor(wrong: string[], panel: HTMLElement): string {
  const last = wrong.at(-1) ?? "";
  const option = panel.querySelectorAll(".panel-options button")[Number(last) - 1];
  return option?.textContent ?? (last === "pass" ? t("lesson.pass") : last);
}

function describe(name: string, attempt: Attempt, panel: HTMLElement): (Node | string)[] {
  const facts = [t(`class.outcome.${outcomeOf(attempt)}`)];
  if (attempt.mistakes > 0) facts.push(t("class.mistakes", { count: attempt.mistakes }));
  if (attempt.wrong) facts.push(t("class.first-mistake", { answer: wordsFor(attempt.wrong, panel) }));
  return [element("strong", {}, element("bdi", {}, name)), ...facts.map((fact) => ` · ${fact}`)];
}

export async function showExercise(exercise: Exercise, rows: Row[], chosen: Row | undefined): Promise<void> {
  const account = element("p", { class: "replay-account", role: "status" });
  const names = element("div", { class: "buttons replay-names" });
  const deck = new Deck(activityFor);
  const dialog = showDialog(
    "class-dialog replay",
    `${exercise.number}. ${exercise.topic}`,
    account,
    deck.element,
    names,
  );
  const load = async (): Promise<HTMLElement> => {
    const loaded = await loadExercise(exercise.route, exercise.id);
    loaded.dataset.unrecorded = ""; // what the teacher tries here is nobody's progress
    return loaded;
  };
  const again = (): void => {
    dialog.close();
    void showExercise(exercise, rows, chosen);
  };
  const panel = await deck.show(load, again);
  if (!panel) return;

  const replay = async (row: Row): Promise<void> => {
    const attempt = row.attempts.get(exercise.key) ?? UNTRIED;
    account.replaceChildren(...describe(nameOf(row.pupil), attempt, panel));
    try {
      await deck.replay(attempt.wrong);
    } catch {
      account.append(` · ${t("class.cannot-replay")}`);
      await deck.replay();
    }
  };
  const missed = whoMissed(exercise, rows);
  if (missed.length > 0) names.append(element("span", {}, t("class.replay")));
  names.append(...missed.map((row) => button(nameOf(row.pupil), () => replay(row))));
  if (chosen) await replay(chosen);
}
