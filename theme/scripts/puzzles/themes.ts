/** The list of themes, with how the learner does at each. */
import { practiceLink } from "../coach/link";
import { element } from "../site/dom";
import { t } from "../site/messages";
import { type Bank, themeName } from "./bank";
import { chapterOn, puzzlesURL } from "./links";
import { standingIn, type ThemeRecord } from "./rating";
import { loadRating } from "./stored";
import { describeLevel } from "./trainer";

function themeCard(game: string, theme: string, record: ThemeRecord | undefined): HTMLElement {
  const standing = standingIn(record);
  const name = element("a", { class: "theme-name", href: puzzlesURL({ game, themes: [theme] }) }, themeName(theme));
  const score = record
    ? t("puzzles.themes.score", { right: record.right, count: record.tries })
    : t("puzzles.themes.untried");
  const chapter = chapterOn(game, theme);
  const card = element(
    "li",
    { class: standing },
    name,
    standing ? element("span", { class: "theme-standing" }, t(`puzzles.themes.${standing}`)) : "",
    element("p", { class: "theme-score" }, score),
    chapter ? element("p", { class: "theme-chapter" }, chapter) : "",
  );
  card.style.setProperty("--right", String(record?.tries ? record.right / record.tries : 0));
  return card;
}

export function showThemes(bank: Bank, game: string): void {
  const rating = loadRating(game);
  const placement = element(
    "a",
    { class: "button", href: puzzlesURL({ game, view: "placement" }) },
    t("puzzles.placement.start"),
  );
  const summary = element(
    "div",
    { class: "card theme-summary" },
    rating.tries > 0 ? element("p", { class: "theme-level" }, describeLevel(game)) : "",
    element("p", {}, t("puzzles.level.about")),
    element("p", { class: "buttons" }, placement, practiceLink() ?? ""),
  );
  // What needs work comes first. The rest stay in the order of the lessons.
  const isWeak = (theme: string): number => Number(standingIn(rating.themes[theme]) === "weak");
  const themes = bank.themes(game).sort((a, b) => isWeak(b) - isWeak(a));
  const cards = themes.map((theme) => themeCard(game, theme, rating.themes[theme]));
  bank.block.append(element("ul", { class: "theme-list" }, ...cards), summary);
}
