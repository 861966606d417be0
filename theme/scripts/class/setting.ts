/** The form on /class/ in which a teacher picks what to set. The generator has listed what there is to pick. */

import { findContents, MOST_EXERCISES } from "../homework/exercises";
import { type Homework, linkTo, type Task } from "../homework/link";
import { choosePuzzles } from "../homework/puzzles";
import { readRange } from "../homework/range";
import { newID } from "../pupils/profiles";
import { find } from "../site/dom";
import { t } from "../site/messages";
import { fillPuzzleChoices, readPuzzleChoices } from "./puzzle-form";

interface Picked {
  task: Task;
  count: number;
}

function readItem(item: HTMLElement): Picked {
  if (item.matches(".class-puzzles")) {
    const task = readPuzzleChoices(item, readRange(item));
    return { task, count: task.count };
  }
  const { route = "", set, count } = item.dataset;
  if (set === undefined) return { task: { kind: "page", route }, count: Number(count) };
  const [first, last] = readRange(item);
  const isWhole = first === 1 && last === Number(count);
  return { task: { kind: "set", route, set, range: isWhole ? undefined : [first, last] }, count: last - first + 1 };
}

/** Gives homework a title if it has none. Returns a sentence instead if the site lacks what it asks for. */
async function complete(draft: Homework): Promise<Homework | string> {
  try {
    for (const task of draft.tasks) {
      if (task.kind !== "puzzles") continue;
      const count = (await choosePuzzles(task, draft.id)).length;
      if (count < task.count) return t("class.set.few-puzzles", { count });
    }
    const { title, notices } = await findContents(draft);
    return notices.length > 0 ? notices.join(" ") : { ...draft, title };
  } catch {
    return t("homework.no-network");
  }
}

export function watchSetting(onSet: (homework: Homework) => void): void {
  const form = find<HTMLFormElement>(".class-set form");
  const status = find("[role=status]", form);
  const items = [...form.querySelectorAll<HTMLElement>(".class-choices > li")];
  const isPicked = (item: HTMLElement): boolean => find<HTMLInputElement>("input", item).checked;
  const picked = (): Picked[] => items.filter(isPicked).map(readItem);
  const total = (): number => picked().reduce((sum, { count }) => sum + count, 0);

  const showPicked = (): void => {
    for (const item of items) {
      item.classList.toggle("picked", isPicked(item));
      // A hidden field with a wrong number in it must not hold the form back.
      for (const field of item.querySelectorAll<HTMLInputElement>(":scope > :not(:first-child) input"))
        field.disabled = !isPicked(item);
    }
    status.textContent = total() > 0 ? t("course.exercises", { count: total() }) : "";
  };

  const puzzles = form.querySelector<HTMLElement>(".class-puzzles");
  puzzles?.querySelector("input")?.addEventListener("change", () => {
    fillPuzzleChoices(puzzles).catch(() => status.replaceChildren(t("homework.no-network")));
  });
  form.addEventListener("input", showPicked);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (total() === 0 || total() > MOST_EXERCISES) {
      status.textContent = t(total() === 0 ? "class.set.nothing" : "class.set.too-many", { most: MOST_EXERCISES });
      return;
    }
    const title = find<HTMLInputElement>("[name=title]", form).value.trim();
    const homework = await complete({ id: newID().slice(0, 5), title, tasks: picked().map(({ task }) => task) });
    if (typeof homework === "string") {
      status.textContent = homework;
      return;
    }
    if (event.submitter?.dataset.do === "worksheet") {
      location.assign(linkTo("worksheet", homework));
      return;
    }
    form.reset();
    showPicked();
    onSet(homework);
  });
}
