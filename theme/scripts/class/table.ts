/** The class table. It is one tab stop, in which the arrow keys move from cell to cell. */
import { outcomeOf } from "../lesson/attempt";
import { nameOf } from "../pupils/profiles";
import { element } from "../site/dom";
import { formatNumber, t } from "../site/messages";
import type { Exercise } from "./exercises";
import { countOutcomes, OUTCOMES, type Results, type Row, whoMissed } from "./results";

/** The name and the number solved stand before the exercises. */
const LEADING_COLUMNS = 2;

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface TableOptions {
  /** The exercises that are to stand out. */
  hardest: Exercise[];
  /** A cell was chosen. A heading has only an exercise, or only a row. */
  onChoose(exercise: Exercise | undefined, row: Row | undefined): void;
}

function topicRow(exercises: Exercise[]): HTMLElement {
  const headings: HTMLTableCellElement[] = [];
  for (const [index, { topic }] of exercises.entries()) {
    const last = headings.at(-1);
    if (last && topic === exercises[index - 1]?.topic) last.colSpan++;
    else headings.push(element("th", { scope: "colgroup", title: topic }, element("span", {}, topic)));
  }
  return element("tr", { class: "topics" }, element("td", { colspan: LEADING_COLUMNS }), ...headings);
}

function numberRow(exercises: Exercise[], hardest: Exercise[]): HTMLElement {
  const numbers = exercises.map((exercise) =>
    element("th", { scope: "col", class: hardest.includes(exercise) && "hardest" }, formatNumber(exercise.number)),
  );
  const leading = [t("class.pupil"), t("class.solved")].map((text) => element("th", { scope: "col" }, text));
  return element("tr", { class: "numbers" }, ...leading, ...numbers);
}

function summaryCell(row: Row, exercises: Exercise[]): HTMLElement {
  const counts = countOutcomes(row, exercises);
  const bar = element("span", { class: "outcome-bar", "aria-hidden": "true" });
  for (const outcome of OUTCOMES) {
    const share = element("span", { class: outcome });
    share.style.flexGrow = String(counts[outcome]);
    bar.append(share);
  }
  const solved = counts.first + counts.retries + counts.help;
  return element("td", { class: "summary" }, `${formatNumber(solved)}/${formatNumber(exercises.length)}`, bar);
}

function pupilRows({ exercises, rows }: Results): HTMLElement[] {
  // A large class has thousands of cells. Each is a copy of one of five, and the style sheet draws its sign.
  const models = Object.fromEntries(
    OUTCOMES.map((outcome) => [
      outcome,
      element("td", { class: outcome, "aria-label": t(`class.outcome.${outcome}`) }),
    ]),
  );
  return rows.map((row) => {
    const name = element("th", { scope: "row" }, element("bdi", {}, nameOf(row.pupil)));
    const cells = exercises.map(({ key }) => models[outcomeOf(row.attempts.get(key))]?.cloneNode() ?? "");
    return element("tr", {}, name, summaryCell(row, exercises), ...cells);
  });
}

function missesRow({ exercises, rows }: Results, hardest: Exercise[]): HTMLElement {
  const cells = exercises.map((exercise) =>
    element("td", { class: hardest.includes(exercise) && "hardest" }, formatNumber(whoMissed(exercise, rows).length)),
  );
  return element("tr", {}, element("th", { scope: "row" }, t("class.missed-by")), element("td"), ...cells);
}

function listen(table: HTMLTableElement, { exercises, rows }: Results, { onChoose }: TableOptions): void {
  let current = table.tBodies[0]?.rows[0]?.cells[0];
  current?.setAttribute("tabindex", "0");
  const moveTo = (cell: HTMLTableCellElement): void => {
    current?.removeAttribute("tabindex");
    current = cell;
    cell.tabIndex = 0;
    cell.focus();
  };
  const lineOf = (cell: HTMLTableCellElement): HTMLTableRowElement => cell.parentElement as HTMLTableRowElement;
  const choose = (cell: HTMLTableCellElement): void => {
    const row = cell.closest("tbody") ? rows[lineOf(cell).sectionRowIndex] : undefined;
    onChoose(exercises[cell.cellIndex - LEADING_COLUMNS], row);
  };

  table.addEventListener("click", ({ target }) => {
    const cell = target instanceof Element ? target.closest<HTMLTableCellElement>("tr:not(.topics) > *") : null;
    if (!cell) return;
    moveTo(cell);
    choose(cell);
  });
  table.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!current || (!step && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!step) {
      choose(current);
      return;
    }
    const forward = document.dir === "rtl" ? -1 : 1;
    const line = table.rows[lineOf(current).rowIndex + step[0]];
    const next = line?.cells[current.cellIndex + step[1] * forward];
    if (next && !line?.matches(".topics")) moveTo(next);
  });
}

export function classTable(results: Results, options: TableOptions): HTMLTableElement {
  const { exercises } = results;
  const columns = ["name", "summary"].map((name) => element("col", { class: name }));
  const table = element(
    "table",
    { class: "class-table", role: "grid", "aria-label": t("class.table") },
    element("colgroup", {}, ...columns, element("col", { span: exercises.length })),
    element("thead", {}, topicRow(exercises), numberRow(exercises, options.hardest)),
    element("tbody", {}, ...pupilRows(results)),
    element("tfoot", {}, missesRow(results, options.hardest)),
  );
  table.style.setProperty("--exercises", String(exercises.length));
  listen(table, results, options);
  return table;
}
