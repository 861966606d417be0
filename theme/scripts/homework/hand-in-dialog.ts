/** The dialog in which a pupil makes a hand-in. */
import { type Attempt, outcomeOf } from "../lesson/attempt";
import { attemptAt, load, type Progress } from "../lesson/progress";
import { nameForm } from "../pupils/name-form";
import { currentProfile, type Pupil, renameProfile } from "../pupils/profiles";
import { showDialog } from "../site/dialog";
import { button, download, element, fileName } from "../site/dom";
import { t } from "../site/messages";
import { shareBox } from "../site/share";
import type { Contents, Exercise } from "./exercises";
import { handInLink } from "./hand-in";
import type { Homework } from "./link";

/** The attempts at those of some exercises that have been begun. */
export function workOn(exercises: Exercise[], progress: Progress): Map<string, Attempt> {
  const attempts = exercises.map(({ key }): [string, Attempt] => [key, attemptAt(progress, key)]);
  return new Map(attempts.filter(([, attempt]) => outcomeOf(attempt) !== "none"));
}

async function showLink(homework: Homework, { title, exercises }: Contents, pupil: Pupil): Promise<void> {
  const attempts = workOn(exercises, load());
  const link = await handInLink({ homework: { ...homework, title }, pupil, made: Date.now(), attempts });
  const text = `${pupil.name}\n${title}\n\n${link}\n`;
  const save = (): void => download(`${fileName(pupil.name, title)}.txt`, text, "text/plain");
  const solved = [...attempts.values()].filter((attempt) => attempt.solved).length;
  showDialog(
    "class-dialog",
    t("homework.hand-in.title", { name: pupil.name }),
    element("p", {}, element("strong", {}, t("course.solved", { solved, count: exercises.length }))),
    element("p", {}, t("homework.hand-in.help")),
    shareBox(link, button(t("pupils.save"), save, "button hand-in-save")),
  );
}

export function offerHandIn(homework: Homework, contents: Contents): void {
  const profile = currentProfile();
  if (profile.name) {
    void showLink(homework, contents, profile);
    return;
  }
  const onName = (name: string): boolean => {
    // Even where nothing can be stored, this page remembers the work and can hand it in.
    renameProfile(profile, name);
    dialog.close();
    void showLink(homework, contents, { id: profile.id, name });
    return true;
  };
  const form = nameForm({ label: t("homework.name"), submit: t("lesson.next"), profile, onName });
  const dialog = showDialog("class-dialog", t("homework.hand-in"), form);
  form.querySelector("input")?.focus();
}
