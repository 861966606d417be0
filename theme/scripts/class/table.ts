/** The class table. It is one tab stop, in which the arrow keys move from cell to cell. */

import type { Exercise } from "../homework/exercises";
import { outcomeOf } from "../lesson/attempt";
import { nameOf } from "../pupils/profiles";
import { element } from "../site/dom";
import { formatNumber, t } from "../site/messages";
import { countOutcomes, OUTCOMES, type Results, type Row, whoMissed } from "./results";

/** The name and the number solved stand before the exercises. */
const LEADING_COLUMNS = 2;

/** More than the page has room for. */
const COLUMNS_AT_A_TIME = 40;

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

function pupilRow(row: Row, exercises: Exercise[]): HTMLElement {
  const name = element("th", { scope: "row" }, element("bdi", {}, nameOf(row.pupil)));
  return element("tr", {}, name, summaryCell(row, exercises));
}

/** Adds the pupils' cells as far as a column and somewhat beyond. Laying out all of a large class takes too long. */
function fillTo(column: number, table: HTMLTableElement, { exercises, rows }: Results): void {
  const lines = [...(table.tBodies[0]?.rows ?? [])];
  const filled = (lines[0]?.cells.length ?? LEADING_COLUMNS) - LEADING_COLUMNS;
  if (column < filled || filled === exercises.length) return;
  const added = exercises.slice(filled, column + COLUMNS_AT_A_TIME);
  const labels = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, t(`class.outcome.${outcome}`)]));
  for (const [index, { attempts }] of rows.entries()) {
    const outcomes = added.map(({ key }) => outcomeOf(attempts.get(key)));
    lines[index]?.append(
      ...outcomes.map((outcome) => element("td", { class: outcome, "aria-label": labels[outcome] })),
    );
  }
}

function missesRow({ exercises, rows }: Results, hardest: Exercise[]): HTMLElement {
  const cells = exercises.map((exercise) =>
    element("td", { class: hardest.includes(exercise) && "hardest" }, formatNumber(whoMissed(exercise, rows).length)),
  );
  return element("tr", {}, element("th", { scope: "row" }, t("class.missed-by")), element("td"), ...cells);
}

function listen(table: HTMLTableElement, results: Results, { onChoose }: TableOptions): void {
  const { exercises, rows } = results;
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
    fillTo(current.cellIndex, table, results);
    const forward = document.dir === "rtl" ? -1 : 1;
    const line = table.rows[lineOf(current).rowIndex + step[0]];
    const next = line?.cells[current.cellIndex + step[1] * forward];
    if (next && !line?.matches(".topics")) moveTo(next);
  });
}

/** Returns the table in a box that scrolls. */
export function classTable(results: Results, options: TableOptions): HTMLElement {
  const { exercises } = results;
  const columns = ["name", "summary"].map((name) => element("col", { class: name }));
  const table = element(
    "table",
    { class: "class-table", role: "grid", "aria-label": t("class.table") },
    element("colgroup", {}, ...columns, element("col", { span: exercises.length })),
    element("thead", {}, topicRow(exercises), numberRow(exercises, options.hardest)),
    element("tbody", {}, ...results.rows.map((row) => pupilRow(row, exercises))),
    element("tfoot", {}, missesRow(results, options.hardest)),
  );
  table.style.setProperty("--exercises", String(exercises.length));
  fillTo(0, table, results);
  listen(table, results, options);
  const box = element("div", { class: "class-scroll" }, table);
  box.addEventListener("scroll", () => {
    const shareSeen = (Math.abs(box.scrollLeft) + box.clientWidth) / box.scrollWidth;
    fillTo(Math.ceil(shareSeen * exercises.length) + LEADING_COLUMNS, table, results);
  });
  return box;
}
