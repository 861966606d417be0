/** What is said of a puzzle once it is solved. */
import { announce } from "../board/announce";
import { element } from "../site/dom";
import { t } from "../site/messages";
import { gameOf, type Puzzle, themeName } from "./bank";
import { chapterOn, puzzlesURL, puzzleURL } from "./links";
import { MAX_GRADE } from "./rating";

/** The puzzle's grade, its themes with their chapters, and its address. They would give it away, so they come last. */
export function aboutPuzzle(puzzle: Puzzle): HTMLElement {
  const game = gameOf(puzzle);
  const themes = (puzzle.themes ?? []).map((theme) => {
    const name = element("a", { class: "puzzle-theme", href: puzzlesURL({ game, themes: [theme] }) }, themeName(theme));
    return element("li", {}, name, " ", chapterOn(game, theme) ?? "");
  });
  const grade = element("span", {}, t("puzzles.grade", { grade: puzzle.grade, most: MAX_GRADE }));
  const link = element("a", { href: puzzleURL(puzzle.script.id ?? "") }, t("puzzles.link"));
  link.addEventListener("click", (event) => copyLink(event, link));
  return element("div", { class: "puzzle-about" }, element("ul", {}, ...themes), element("p", {}, grade, " ", link));
}

/** Where the clipboard cannot be had, the link is followed, and the address bar then shows it. */
async function copyLink(click: MouseEvent, link: HTMLAnchorElement): Promise<void> {
  if (click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  try {
    await navigator.clipboard.writeText(link.href);
    link.textContent = t("puzzles.link.copied");
    announce(t("puzzles.link.copied"));
  } catch {
    location.assign(link.href);
  }
}
