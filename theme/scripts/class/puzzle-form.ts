/** The part of the teacher's form that asks for puzzles. */
import type { Range } from "../homework/link";
import type { PuzzleTask } from "../homework/puzzles";
import { loadBank } from "../lesson/load";
import { themeName } from "../puzzles/bank";
import { element, find } from "../site/dom";
import { t } from "../site/messages";

/** Offers the games and themes that the bank has. */
export async function fillPuzzleChoices(item: HTMLElement): Promise<void> {
  const bank = await loadBank();
  const game = find<HTMLSelectElement>("[name=game]", item);
  const showThemes = (): void => {
    const boxes = bank.themes(game.value).map((theme) => {
      const box = element("input", { type: "checkbox", name: "theme", value: theme });
      return element("label", {}, box, themeName(theme));
    });
    find(".class-themes", item).replaceChildren(...boxes);
  };
  game.replaceChildren(...bank.games.map((name) => element("option", { value: name }, t(`game.${name}`))));
  game.hidden = bank.games.length < 2;
  game.onchange = showThemes;
  showThemes();
}

export function readPuzzleChoices(item: HTMLElement, grades: Range): PuzzleTask {
  const themes = [...item.querySelectorAll<HTMLInputElement>("[name=theme]:checked")].map(({ value }) => value);
  const count = Number(find<HTMLInputElement>("[name=count]", item).value);
  return { kind: "puzzles", count, game: find<HTMLSelectElement>("[name=game]", item).value, grades, themes };
}
