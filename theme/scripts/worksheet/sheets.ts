/** Lays cells out on pages of a fixed size, so that what is on the screen is what is printed. */
import { element } from "../site/dom";
import { t } from "../site/messages";

/** A board lower than this, in CSS pixels, is too small to write on. It is 34 mm. */
const LEAST_BOARD_HEIGHT = 128;
/** In drawing units: twelve lines and their margins. */
const WIDEST_SMALL_BOARD = 1300;
const TEXT_SIZES = ["smaller", "smallest"];

export interface Run {
  kind: "problems" | "key";
  title: string;
  cells: HTMLElement[];
  perPage: number;
}

function heading({ kind, title }: Run): HTMLElement {
  if (kind === "key") return element("header", {}, element("h2", {}, t("worksheet.key.title", { title })));
  const blanks = ["name", "date"].map((name) => element("p", { class: `blank ${name}` }, t(`worksheet.${name}`)));
  return element("header", {}, element("h2", {}, title), ...blanks);
}

function footer(run: Run, page: number, pages: number): HTMLElement {
  const help = run.kind === "problems" ? t("worksheet.help") : "";
  return element("footer", {}, element("span", {}, help), element("span", {}, t("worksheet.page", { page, pages })));
}

/** As many to a page as saves paper, unless large boards would become too fine to write on. */
export function suitablePerPage(cells: HTMLElement[]): number {
  const large = cells.filter((cell) => (cell.querySelector("svg")?.viewBox.baseVal.width ?? 0) > WIDEST_SMALL_BOARD);
  if (cells.length <= 6 || large.length > cells.length / 4) return 6;
  return cells.length > 9 && cells.length <= 12 && large.length === 0 ? 12 : 9;
}

export function makeSheets(run: Run): HTMLElement[] {
  const pages = Math.ceil(run.cells.length / run.perPage);
  return Array.from({ length: pages }, (_, index) => {
    const cells = run.cells.slice(index * run.perPage, (index + 1) * run.perPage);
    const grid = element("div", { class: "cells", "data-cells": run.perPage }, ...cells);
    return element("article", { class: `sheet ${run.kind}` }, heading(run), grid, footer(run, index + 1, pages));
  });
}

function overflows(cell: HTMLElement): boolean {
  return cell.scrollHeight > cell.clientHeight + 1;
}

function isCramped(cell: HTMLElement): boolean {
  const board = cell.querySelector("svg");
  if (!board) return overflows(cell);
  const { width, height } = board.viewBox.baseVal;
  const unsqueezed = (board.clientWidth * height) / width;
  return board.clientHeight + 1 < Math.min(LEAST_BOARD_HEIGHT, unsqueezed);
}

/** Sets long texts smaller, where they would crowd out the board. Returns whether every text fits its cell. */
export function fitTexts(cells: HTMLElement[]): boolean {
  for (const cell of cells) cell.classList.remove(...TEXT_SIZES);
  let cramped = cells;
  for (const size of TEXT_SIZES) {
    cramped = cramped.filter(isCramped);
    for (const cell of cramped) cell.classList.add(size);
  }
  return !cramped.some(overflows);
}
