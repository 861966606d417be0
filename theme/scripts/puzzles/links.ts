/** The addresses of the puzzles' page, and of the chapters that teach each theme. */
import { config } from "../site/config";

export type View = "daily" | "themes" | "placement";

export interface Address {
  game?: string | undefined;
  view?: View | undefined;
  themes?: string[];
}

/** Returns "" if the site has no puzzles. */
export function puzzlesURL({ game, view, themes = [] }: Address = {}): string {
  const page = config.pages.puzzles;
  const query = new URLSearchParams({ ...(game && { game }), ...(view && { view }) });
  for (const theme of themes) query.append("theme", theme);
  return page ? `${page}${query.toString() && "?"}${query}` : "";
}

export function puzzleURL(id: string): string {
  return `${puzzlesURL()}#exercise-${encodeURIComponent(id)}`;
}

/** A new link to the first chapter of a game that has a theme, if the site has one. Only the puzzles' page knows them. */
export function chapterOn(game: string, theme: string): HTMLAnchorElement | undefined {
  const links = document.querySelector<HTMLTemplateElement>(".puzzle-chapters")?.content.querySelectorAll("a") ?? [];
  const found = [...links].find(
    ({ dataset }) => [game, ""].includes(dataset.game ?? "") && dataset.themes?.split(" ").includes(theme),
  );
  return found && document.importNode(found, true);
}
