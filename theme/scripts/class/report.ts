/** The part of /class/ that shows the results of one piece of homework. */

import { type Contents, type Exercise, findContents } from "../homework/exercises";
import { fingerprint, type Homework, linkTo } from "../homework/link";
import { showNetworkFault, showNotices } from "../homework/opening";
import { forgetHandIn, forgetHomework, listHandIns, listHomework } from "../homework/stored";
import { loadExercise } from "../lesson/load";
import { nameOf } from "../pupils/profiles";
import { showDialog } from "../site/dialog";
import { button, download, element, fileName, find } from "../site/dom";
import { formatNumber, formatTime, t } from "../site/messages";
import { shareBox } from "../site/share";
import { confirmFirst } from "../table/confirm";
import { drawProblem, scriptOf } from "../worksheet/drawings";
import { toCSV } from "./csv";
import { showExercise } from "./replay";
import { countOutcomes, gatherResults, mostMissed, OUTCOMES, type Results, type Row } from "./results";
import { classTable } from "./table";

const MOST_MISSED_SHOWN = 4;

export function showHomeworkLink(homework: Homework): void {
  const link = linkTo("homework", homework);
  const open = element("a", { class: "button", href: link }, t("class.open-here"));
  const isOnThisComputerOnly = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const help = element("p", {}, t(isOnThisComputerOnly ? "class.link.local" : "class.link.help"));
  showDialog("class-dialog", homework.title, help, shareBox(link, open));
}

async function fillCard(card: HTMLElement, { route, id }: Exercise): Promise<void> {
  const panel = await loadExercise(route, id);
  card.append(element("small", {}, find(".panel-prompt", panel).textContent ?? ""));
  const script = scriptOf(panel);
  if (script.record) find(".missed-board", card).append(await drawProblem(script, false));
}

export class ClassReport {
  private readonly root = find(".class-report");
  private readonly chooser = find<HTMLSelectElement>("[name=homework]", this.root);
  private readonly order = find<HTMLSelectElement>("[name=order]", this.root);
  private readonly withDevice = find<HTMLInputElement>("[name=device]", this.root);
  private homework: Homework | undefined;
  private results: Results = { exercises: [], rows: [] };
  /** Counts the calls of `show`, so that a slow one cannot overwrite a later one. */
  private calls = 0;

  constructor() {
    this.chooser.addEventListener("change", () => {
      void this.show(listHomework().find(({ homework }) => fingerprint(homework) === this.chooser.value)?.homework);
    });
    for (const control of [this.order, this.withDevice]) control.addEventListener("change", () => this.show());
    const on = (name: string, act: (homework: Homework) => unknown): void =>
      find(`[data-do=${name}]`, this.root).addEventListener("click", () => this.homework && act(this.homework));
    on("link", showHomeworkLink);
    on("csv", ({ title }) => download(`${fileName(title)}.csv`, toCSV(this.results), "text/csv"));
    on("forget", (homework) => this.forget(homework));
  }

  /** Shows some homework, or else the one already shown, or else the latest. */
  async show(wanted = this.homework): Promise<void> {
    const call = ++this.calls;
    const entries = listHomework();
    const homework = wanted ?? entries[0]?.homework;
    this.homework = homework;
    this.root.hidden = !homework;
    if (!homework) return;
    this.chooser.replaceChildren(...entries.map((entry) => this.option(entry.homework, entry.added)));
    this.chooser.value = fingerprint(homework);
    find<HTMLAnchorElement>(".class-print", this.root).href = linkTo("worksheet", homework);

    const [contents, handIns] = await Promise.all([
      findContents(homework).catch(() => undefined),
      listHandIns(homework),
    ]);
    if (call !== this.calls) return;
    this.results = gatherResults(contents?.exercises ?? [], handIns, this.withDevice.checked);
    if (contents) this.showNotices(contents);
    else showNetworkFault();
    this.showResults();
  }

  private option(homework: Homework, added: number): HTMLElement {
    const day = new Date(added).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });
    return element("option", { value: fingerprint(homework) }, `${homework.title} · ${day}`);
  }

  private showNotices({ exercises, notices }: Contents): void {
    const known = new Set(exercises.map(({ key }) => key));
    const hasOthers = this.results.rows.some(({ attempts }) => [...attempts.keys()].some((key) => !known.has(key)));
    showNotices(...notices, ...(hasOthers ? [t("class.changed")] : []));
  }

  private showResults(): void {
    const { exercises, rows } = this.results;
    const isEmpty = rows.length === 0 || exercises.length === 0;
    find(".class-waiting", this.root).hidden = rows.length > 0;
    find(".class-results", this.root).hidden = isEmpty;
    if (isEmpty) return;
    if (this.order.value === "need") {
      const rightFirstTime = new Map(rows.map((row) => [row, countOutcomes(row, exercises).first]));
      rows.sort((a, b) => (rightFirstTime.get(a) ?? 0) - (rightFirstTime.get(b) ?? 0));
    }
    const hardest = mostMissed(this.results, MOST_MISSED_SHOWN);
    const table = classTable(this.results, {
      hardest: hardest.map(({ exercise }) => exercise),
      onChoose: (exercise, row) => {
        if (exercise) void showExercise(exercise, rows, row);
        else if (row) this.showPupil(row);
      },
    });
    find(".class-scroll", this.root).replaceWith(table);
    find(".class-missed", this.root).hidden = hardest.length === 0;
    find(".class-missed ol", this.root).replaceChildren(
      ...hardest.map(({ exercise, misses }) => this.card(exercise, misses)),
    );
  }

  private card(exercise: Exercise, misses: number): HTMLElement {
    const { rows } = this.results;
    const card = button("", () => showExercise(exercise, rows, undefined), "card");
    card.append(
      element("span", { class: "missed-board", "aria-hidden": "true" }),
      element("strong", {}, `${formatNumber(exercise.number)}. ${exercise.topic}`),
      element("span", { class: "missed-count" }, t("class.missed-count", { misses, count: rows.length })),
    );
    // Its picture needs the engine, which must not hold up the table. Without it the card still says what matters.
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      fillCard(card, exercise).catch(() => {});
    });
    watcher.observe(card);
    return element("li", {}, card);
  }

  private showPupil(row: Row): void {
    const { homework } = this;
    const counts = countOutcomes(row, this.results.exercises);
    const lines = OUTCOMES.map((outcome) =>
      element("li", { class: outcome }, `${t(`class.outcome.${outcome}`)}: ${formatNumber(counts[outcome])}`),
    );
    const dialog = showDialog("class-dialog", nameOf(row.pupil), element("ul", { class: "class-legend" }, ...lines));
    if (row.isOnDevice) dialog.append(element("p", {}, t("class.on-device")));
    if (row.handedIn === undefined || !homework) return;
    const remove = (): void => {
      forgetHandIn(homework, row.pupil.id);
      dialog.close();
      void this.show();
    };
    const when = element("p", {}, t("class.handed-in", { time: formatTime(row.handedIn) }));
    dialog.append(when, button(t("class.forget-hand-in"), remove));
  }

  private async forget(homework: Homework): Promise<void> {
    const agreed = await confirmFirst(t("class.forget.question", { title: homework.title }), t("pupils.remove"));
    if (!agreed) return;
    forgetHomework(homework);
    this.homework = undefined;
    showNotices();
    await this.show();
  }
}
