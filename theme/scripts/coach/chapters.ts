/** Links to the lessons, made only for those that this site has. */
import { puzzlesURL } from "../puzzles/links";
import type { IndexedPage } from "../search/match";
import { config } from "../site/config";
import { element } from "../site/dom";
import { t } from "../site/messages";
import { REASONS } from "./words";

let titles: Promise<Map<string, string>> | undefined;

/** The title of a page, by its path after the language's root; undefined if that is not to be had. */
export async function titleOf(page: string): Promise<string | undefined> {
  titles ??= fetch(`${config.root}search.json`)
    .then((response) => response.json())
    .then((pages: IndexedPage[]) => new Map(pages.map(([path, title]) => [path, title])))
    .catch(() => {
      titles = undefined;
      return new Map();
    });
  return (await titles).get(page);
}

function newTabLink(href: string, label: string): HTMLElement {
  const note = element("span", { class: "visually-hidden" }, ` ${t("table.new-tab")}`);
  return element("a", { href, target: "_blank", rel: "noopener" }, label, note);
}

/** A place that gains links to the chapter and the puzzles on a reason. They open in a new tab, so the review stays. */
export function chapterLink(game: string, reason: string): HTMLElement {
  const place = element("p", { class: "coach-chapter" });
  const { chapters, theme } = REASONS[reason] ?? {};
  if (theme && config.pages.puzzles) {
    const label = t("puzzles.coach", { theme: t(`puzzles.theme.${theme}`) });
    place.append(newTabLink(puzzlesURL({ game, themes: [theme] }), label));
  }
  const chapter = chapters?.[game];
  if (!chapter || !config.lessons) return place;
  const page = `${config.lessons.slice(config.root.length)}${game}/${chapter}/`;
  void titleOf(page).then((title) => {
    if (title !== undefined) place.prepend(newTabLink(config.root + page, t("coach.moment.chapter", { title })));
  });
  return place;
}
