/** The page that turns a chapter, a set or homework into sheets to print. */
import { type Cells, makeCells } from "./class/cells";
import type { Contents } from "./class/exercises";
import { openHomework, showNetworkFault } from "./class/opening";
import { fitTexts, makeSheets } from "./class/sheets";
import { loadExercise } from "./lesson/load";
import { find } from "./site/dom";
import { t } from "./site/messages";
import { read, write } from "./site/storage";

const PAPER_KEY = "device:paper";
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|GT|CR)\b/;

const form = find<HTMLFormElement>(".worksheet-choices");
const paper = find<HTMLSelectElement>("[name=paper]", form);
const perPage = find<HTMLSelectElement>("[name=per-page]", form);
const parts = find<HTMLSelectElement>("[name=parts]", form);
const status = find(".worksheet-status");

function layOut(title: string, cells: Cells[]): void {
  const run = { title, perPage: Number(perPage.value) };
  const problems = parts.value === "key" ? [] : cells.map(({ problem }) => problem);
  const answers = parts.value === "problems" ? [] : cells.map(({ answer }) => answer);
  const sheets = [
    ...makeSheets({ ...run, kind: "problems", cells: problems }),
    ...makeSheets({ ...run, kind: "key", cells: answers }),
  ];
  document.documentElement.dataset.paper = paper.value;
  find(".sheets").replaceChildren(...sheets);
  const fits = fitTexts([...problems, ...answers]);
  status.textContent = fits ? t("worksheet.pages", { count: sheets.length }) : t("worksheet.cramped");
}

async function drawAll({ exercises }: Contents): Promise<Cells[]> {
  const cells: Cells[] = [];
  for (const { route, id, number } of exercises) {
    status.textContent = t("worksheet.drawing", { number, total: exercises.length });
    cells.push(await makeCells(await loadExercise(route, id), number));
  }
  return cells;
}

/** As many to a page as saves paper, and no more. */
function fittingPerPage(count: number): number {
  if (count <= 6) return 6;
  return count > 9 && count <= 12 ? 12 : 9;
}

async function start(): Promise<void> {
  const opened = await openHomework();
  if (!opened) return;
  const { contents } = opened;
  let cells: Cells[];
  try {
    cells = await drawAll(contents);
  } catch {
    showNetworkFault();
    return;
  }
  const chosenPaper = read(PAPER_KEY) ?? (LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  paper.value = chosenPaper === "letter" ? "letter" : "a4";
  perPage.value = String(fittingPerPage(cells.length));
  paper.addEventListener("change", () => write(PAPER_KEY, paper.value));
  form.addEventListener("change", () => layOut(contents.title, cells));
  find("[data-do=print]").addEventListener("click", () => print());
  form.hidden = false;
  layOut(contents.title, cells);
}

void start();
