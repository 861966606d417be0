/** One exercise on paper: the cell in which a pupil answers, and the cell of the key. */
import { type Layer, layerOf, pointOf } from "../board/types";
import { numbered } from "../lesson/points";
import type { Script } from "../lesson/script";
import { element } from "../site/dom";
import { formatList, formatNumber, t } from "../site/messages";
import { drawLine, drawProblem, scriptOf } from "./drawings";

export interface Cells {
  problem: HTMLElement;
  answer: HTMLElement;
}

/** Whether a text names a point, as "Capture the group on C3" does. Its board then needs coordinates. */
function namesPoints(text: HTMLElement[]): boolean {
  return text.some(({ textContent }) => /(?<![A-Za-z])[A-Za-z]\d\d?(?!\d)/.test(textContent ?? ""));
}

/** Copies an element's text with its emphasis and languages, but without links and line breaks. */
function copyText(source: Element | null | undefined): Node[] {
  const copy = element("span");
  for (const node of source?.childNodes ?? []) copy.append(node.cloneNode(true));
  for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith(" ");
  return [...copy.childNodes];
}

function cell(number: number, turn: Node | string, board: SVGElement | undefined, text: Node[]): HTMLElement {
  const heading = element("h3", {}, element("b", {}, formatNumber(number)), turn);
  return element("section", { class: "cell" }, heading, board ?? "", element("div", { class: "cell-text" }, ...text));
}

function optionsOf(panel: HTMLElement): HTMLElement[] {
  return [...panel.querySelectorAll<HTMLElement>(".panel-options button")];
}

function describeBoard(svg: SVGElement | undefined, label: string): void {
  svg?.setAttribute("role", "img");
  svg?.setAttribute("aria-label", label);
}

async function problemCell(panel: HTMLElement, script: Script, number: number): Promise<HTMLElement> {
  const text: HTMLElement[] = [element("p", {}, ...copyText(panel.querySelector(".panel-prompt")))];
  const caption = panel.querySelector("figcaption");
  if (caption) text.push(element("p", { class: "cell-aside" }, ...copyText(caption)));
  const options = optionsOf(panel).map((option) => element("li", {}, ...copyText(option)));
  if (options.length > 0) text.push(element("ul", { class: "cell-options" }, ...options));
  if (script.kind === "count") text.push(element("p", { class: "blank" }, t("lesson.answer")));

  const board = script.record ? await drawProblem(script, namesPoints(text)) : undefined;
  const place = panel.querySelector<HTMLElement>(".panel-board");
  describeBoard(board, place?.querySelector("svg")?.getAttribute("aria-label") ?? place?.dataset.description ?? "");
  return cell(number, turnOf(panel), board, text);
}

function turnOf(panel: HTMLElement): Node | string {
  const turn = panel.querySelector(".panel-turn");
  const color = turn?.classList.contains("white") ? "white" : "black";
  return turn ? element("span", { class: `cell-turn ${color}` }, t(`lesson.turn.${color}`)) : "";
}

/** The author's main line if there is one, since the lesson teaches that, or else the solver's. */
function mainLine({ lines = [], answer, solutions = [] }: Script): string[] {
  let line: string[] = [];
  for (const { moves, right } of lines) {
    const continues = line.every((action, index) => moves[index] === action);
    if (right && continues) line = moves;
  }
  const solversContinues = answer !== undefined && line.every((action, index) => answer[index] === action);
  if (solversContinues && answer.length > 0) return answer;
  return line.length > 0 ? line : solutions.slice(0, 1);
}

/** What the key shows of an exercise: moves to number or marks to lay on the board, and words. */
interface Answer {
  line?: string[];
  layer?: Layer;
  text: HTMLElement[];
}

function stressed(...words: (Node | string)[]): HTMLElement {
  return element("p", {}, element("strong", {}, ...words));
}

function aside(source: HTMLTemplateElement | null | undefined): HTMLElement {
  return element("p", { class: "cell-aside" }, source?.content.textContent ?? "");
}

function rightOptions(panel: HTMLElement): HTMLElement[] {
  return optionsOf(panel).filter((option) => option.dataset.right !== undefined);
}

/** What the lesson says of the first right option. */
function reasonOf(panel: HTMLElement): HTMLElement {
  return aside(rightOptions(panel)[0]?.parentElement?.querySelector("template"));
}

function answerOf(panel: HTMLElement, script: Script): Answer {
  const { units = [], solutions = [], working = 0 } = script;
  const marked = [element("p", {}, t("worksheet.marked"))];
  switch (script.kind) {
    case "tap":
      return { layer: layerOf("answer", units.flat()), text: marked };
    case "try":
      return { layer: layerOf("answer", solutions.map(pointOf)), text: marked };
    case "count": {
      const sum = panel.querySelectorAll<HTMLTemplateElement>("template.panel-text")[working - 1];
      return {
        layer: numbered(units),
        text: [stressed(t("lesson.answer-is", { answer: Number(solutions[0]) })), aside(sum)],
      };
    }
    case "choice":
      return { text: [...rightOptions(panel).map((option) => stressed(...copyText(option))), reasonOf(panel)] };
    case "letters": {
      const answer = formatList(rightOptions(panel).map(({ textContent }) => textContent?.trim() ?? ""));
      return { text: [stressed(t("lesson.answer-is", { answer })), reasonOf(panel)] };
    }
    default: {
      const line = mainLine(script);
      return line.length > 0 ? { line, text: [] } : { text: [element("p", {}, t("worksheet.no-answer"))] };
    }
  }
}

async function answerCell(panel: HTMLElement, script: Script, number: number): Promise<HTMLElement> {
  const { line, layer, text } = answerOf(panel, script);
  let board: SVGElement | undefined;
  if (line) {
    const others = script.solutions?.filter((action) => action !== line[0]) ?? [];
    const diagram = await drawLine(script, line, others);
    board = diagram.svg;
    text.push(element("p", {}, diagram.notes.join(" ")));
  } else if (script.record) {
    board = await drawProblem(script, namesPoints(text), layer);
  }
  const answer = formatList(line ?? script.solutions ?? []);
  describeBoard(board, line || layer ? t("lesson.answer-is", { answer }) : t("worksheet.board", { number }));
  return cell(number, turnOf(panel), board, text);
}

export async function makeCells(panel: HTMLElement, number: number): Promise<Cells> {
  const script = scriptOf(panel);
  return { problem: await problemCell(panel, script, number), answer: await answerCell(panel, script, number) };
}
