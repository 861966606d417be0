/** Links to the lessons, made only for those that this site has. */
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

/** A place that gains a link to the chapter on a reason. It opens in a tab of its own, so the review stays. */
export function chapterLink(game: string, reason: string): HTMLElement {
  const place = element("p", { class: "coach-chapter" });
  const chapter = REASONS[reason]?.chapters[game];
  if (!chapter || !config.lessons) return place;
  const page = `${config.lessons.slice(config.root.length)}${game}/${chapter}/`;
  void titleOf(page).then((title) => {
    if (title === undefined) return;
    const note = element("span", { class: "visually-hidden" }, ` ${t("table.new-tab")}`);
    const attributes = { href: config.root + page, target: "_blank", rel: "noopener" };
    place.append(element("a", attributes, t("coach.moment.chapter", { title }), note));
  });
  return place;
}
