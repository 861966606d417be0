/** The page that turns a chapter, a set or homework into sheets to print. */

import type { Contents, Exercise } from "./homework/exercises";
import { openHomework, showNetworkFault } from "./homework/opening";
import { readRange } from "./homework/range";
import { loadExercise } from "./lesson/load";
import { find } from "./site/dom";
import { formatNumber, t } from "./site/messages";
import { read, write } from "./site/storage";
import { type Cells, makeCells } from "./worksheet/cells";
import { fitTexts, makeSheets, suitablePerPage } from "./worksheet/sheets";

const PAPER_KEY = "device:paper";
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|GT|CR)\b/;
/** Of a whole book, only so many are drawn until more are asked for. It fills pages of 6, 9 and 12 alike. */
const MOST_AT_FIRST = 72;

const form = find<HTMLFormElement>(".worksheet-choices");
const paper = find<HTMLSelectElement>("[name=paper]", form);
const perPage = find<HTMLSelectElement>("[name=per-page]", form);
const parts = find<HTMLSelectElement>("[name=parts]", form);
const status = find(".worksheet-status");
const preview = find(".sheets");

function scalePreview(): void {
  const sheet = preview.querySelector<HTMLElement>(".sheet");
  if (sheet) preview.style.setProperty("--preview-scale", String(Math.min(preview.clientWidth / sheet.offsetWidth, 1)));
}

function layOut(title: string, cells: Cells[]): void {
  const run = { title, perPage: Number(perPage.value) };
  const problems = parts.value === "key" ? [] : cells.map(({ problem }) => problem);
  const answers = parts.value === "problems" ? [] : cells.map(({ answer }) => answer);
  const sheets = [
    ...makeSheets({ ...run, kind: "problems", cells: problems }),
    ...makeSheets({ ...run, kind: "key", cells: answers }),
  ];
  document.documentElement.dataset.paper = paper.value;
  preview.replaceChildren(...sheets);
  scalePreview();
  const fits = fitTexts([...problems, ...answers]);
  status.textContent = fits ? t("worksheet.pages", { count: sheets.length }) : t("worksheet.cramped");
}

const drawn = new Map<Exercise, Cells>();
/** Counts the calls of `drawChosen`, so that a slow one gives way to a later one. */
let calls = 0;

/** Returns the cells of the chosen exercises, or nothing if the choice has changed meanwhile or the network failed. */
async function drawChosen({ exercises }: Contents): Promise<Cells[] | undefined> {
  const call = ++calls;
  const [first, last] = readRange(form);
  const cells: Cells[] = [];
  for (const exercise of exercises.slice(first - 1, last)) {
    const { route, id, number } = exercise;
    status.textContent = t("worksheet.drawing", { number, total: last });
    let made: Cells;
    try {
      made = drawn.get(exercise) ?? (await makeCells(await loadExercise(route, id), number));
    } catch {
      showNetworkFault();
      return undefined;
    }
    if (call !== calls) return undefined;
    drawn.set(exercise, made);
    cells.push(made);
  }
  return cells;
}

function fillForm(total: number): void {
  const chosenPaper = read(PAPER_KEY) ?? (LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  paper.value = chosenPaper === "letter" ? "letter" : "a4";
  for (const field of form.querySelectorAll("input")) field.max = String(total);
  find<HTMLInputElement>("[name=last]", form).value = String(Math.min(total, MOST_AT_FIRST));
  find(".class-range span", form).textContent = `/ ${formatNumber(total)}`;
}

async function start(): Promise<void> {
  const opened = await openHomework();
  if (!opened) return;
  const { contents } = opened;
  fillForm(contents.exercises.length);
  const cells = await drawChosen(contents);
  if (!cells) return;
  perPage.value = String(suitablePerPage(cells.map(({ problem }) => problem)));
  layOut(contents.title, cells);

  addEventListener("resize", scalePreview);
  paper.addEventListener("change", () => write(PAPER_KEY, paper.value));
  form.addEventListener("change", async () => {
    const chosen = form.reportValidity() ? await drawChosen(contents) : undefined;
    if (chosen) layOut(contents.title, chosen);
  });
  find("[data-do=print]").addEventListener("click", () => print());
  form.hidden = false;
}

void start();
