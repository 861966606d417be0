/** The course map: progress by chapter, "Continue", and progress as a file. */

import { practiceLink } from "./coach/link";
import { HOMEWORK_START } from "./homework/link";
import { isSolved, load, type Progress } from "./lesson/progress";
import { loadAsPupil, mergeFile, readProfileFile, saveProfile } from "./pupils/file";
import { currentProfile, listProfiles, nameOf } from "./pupils/profiles";
import { config } from "./site/config";
import { element, find } from "./site/dom";
import { loadMessages, t } from "./site/messages";
import { protectStorage } from "./site/persistence";
import { keys } from "./site/storage";
import { confirmFirst } from "./table/confirm";

interface Chapter {
  item: HTMLElement;
  url: string;
  exercises: string[];
  unsolved: string[];
  visited: number;
  step: string;
  finished: boolean;
}

function readChapter(item: HTMLElement, progress: Progress): Chapter {
  const route = item.dataset.chapter ?? "";
  const exercises = (item.dataset.exercises ?? "").split(" ").filter(Boolean);
  const unsolved = exercises.filter((id) => !isSolved(progress, route, id));
  const url = find<HTMLAnchorElement>("a", item).pathname;
  return { item, url, exercises, unsolved, visited: 0, step: "", finished: false, ...progress.chapters.get(route) };
}

function showChapter({ item, exercises, unsolved, finished }: Chapter): void {
  const solved = exercises.length - unsolved.length;
  const complete = exercises.length > 0 ? unsolved.length === 0 : finished;
  item.classList.toggle("complete", complete);
  item.style.setProperty("--solved", String(complete ? 1 : solved / (exercises.length || 1)));
  const status = find(".chapter-status", item);
  if (complete) status.textContent = t("course.complete");
  else if (solved > 0) status.textContent = t("course.solved", { solved, count: exercises.length });
}

/** Goes on where the learner left off, then to the next chapter, and at last to what was skipped. */
function nextStop(chapters: Chapter[]): Pick<Chapter, "item" | "url"> | undefined {
  const latest = chapters.reduce((a, b) => (b.visited > a.visited ? b : a));
  const from = chapters.indexOf(latest);
  const inTurn = [...chapters.slice(from), ...chapters.slice(0, from)];
  const unread = inTurn.find(({ finished }) => !finished);
  if (unread) return { ...unread, url: unread.url + (unread.step && `#${encodeURIComponent(unread.step)}`) };
  const skipped = chapters.find(({ unsolved }) => unsolved.length > 0);
  return skipped && { ...skipped, url: `${skipped.url}#exercise-${encodeURIComponent(skipped.unsolved[0] ?? "")}` };
}

function showProgress(): void {
  const progress = load();
  for (const course of document.querySelectorAll<HTMLElement>(".course")) {
    const chapters = [...course.querySelectorAll<HTMLElement>("[data-chapter]")].map((item) =>
      readChapter(item, progress),
    );
    if (chapters.length === 0) continue;
    const stop = nextStop(chapters);
    for (const chapter of chapters) {
      showChapter(chapter);
      chapter.item.classList.toggle("next", chapter.item === stop?.item);
    }
    if (!chapters.some(({ visited }) => visited > 0)) continue;
    const link = find<HTMLAnchorElement>(".course-continue", course);
    const puzzles = course.querySelector<HTMLAnchorElement>(".course-puzzles a");
    puzzles?.parentElement?.classList.toggle("next", !stop);
    link.href = stop?.url ?? puzzles?.href ?? chapters[0]?.url ?? "";
    link.textContent = t(stop || puzzles ? "course.continue" : "course.again");
  }
}

async function importFile(file: File): Promise<string> {
  const content = await readProfileFile(file);
  if (typeof content === "string") return t(`course.import.${content}`);
  // A file with a name goes to that pupil, and never mixes with somebody else's work.
  if (content.pupil) {
    const profile = loadAsPupil(content, t("pupils.from-file"));
    showProgress();
    return profile ? t("pupils.loaded", { name: nameOf(profile) }) : t("pupils.not-kept");
  }
  const profile = currentProfile();
  if (listProfiles().length > 1) {
    const isOwn = await confirmFirst(t("pupils.merge.question", { name: nameOf(profile) }), t("pupils.add"));
    if (!isOwn) return "";
  }
  const kept = mergeFile(content, profile.slot);
  showProgress();
  return t(kept ? "course.import.done" : "lesson.not-kept");
}

const picker = find<HTMLInputElement>(".course-files input");
find("[data-do=export]").addEventListener("click", () => saveProfile(currentProfile()));
document.querySelector("[data-do=pupils]")?.addEventListener("click", async () => {
  await (await import("./pupils/dialog")).openPupils();
});
find("[data-do=import]").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  await loadMessages();
  if (file) find(".course-files [role=status]").textContent = await importFile(file);
  picker.value = "";
});

loadMessages().then(() => {
  showProgress();
  const practice = practiceLink();
  if (practice) document.querySelector(".course-continue")?.after(practice);
  // A shared tablet has to be given the homework's link only once.
  if (config.pages.homework && keys(HOMEWORK_START).length > 0) {
    const link = element("a", { class: "button", href: config.pages.homework }, t("homework.title"));
    document.querySelector(".course-continue")?.after(link);
  }
  const courses = document.querySelector(".course-map .prose");
  if (courses && document.querySelector(".chapters .complete")) void protectStorage("progress", courses);
  // Back can restore this page from memory, with the progress that it had.
  for (const event of ["storage", "pageshow"]) addEventListener(event, showProgress);
});
