/** The puzzles' page. Its address says what it shows: see puzzles/links.ts. */
import { startEngine } from "./engine/client";
import { practised } from "./lesson/panel";
import { fragment } from "./lesson/sets";
import { Bank } from "./puzzles/bank";
import { puzzlesURL, type View } from "./puzzles/links";
import { daily, type Mode, placement, single, training } from "./puzzles/modes";
import { MOVED_EVENT, Trainer } from "./puzzles/trainer";
import { element, find } from "./site/dom";
import { loadMessages, t } from "./site/messages";

function query(): URLSearchParams {
  return new URLSearchParams(location.search);
}

function linkedPuzzle(): string | undefined {
  return fragment().match(/^exercise-(.+)/)?.[1] ?? practised() ?? undefined;
}

/** The themes that the address asks for, and that the bank has. */
function themesAsked(bank: Bank, game: string): string[] {
  const asked = query()
    .getAll("theme")
    .flatMap((list) => list.split(","));
  return bank.themes(game).filter((theme) => asked.includes(theme));
}

function gameAsked(bank: Bank): string {
  const named = bank.games.find((game) => game === query().get("game"));
  return named ?? bank.games.find((game) => themesAsked(bank, game).length > 0) ?? bank.games[0] ?? "";
}

function modeAsked(bank: Bank, game: string): Mode {
  const id = linkedPuzzle();
  if (id !== undefined) return single(bank, id, id === practised());
  if (query().get("view") === "daily") return daily(bank, game);
  if (query().get("view") === "placement") return placement(bank, game);
  const themes = themesAsked(bank, game);
  const mode = training(bank, game, themes);
  return query().has("theme") && themes.length === 0 ? { ...mode, caption: () => t("puzzles.no-theme") } : mode;
}

/** Points the tabs at the game on show, and marks the present one. */
function showTabs(bank: Bank): void {
  const [game, view] = [gameAsked(bank), query().get("view") ?? ""];
  const isPlain = linkedPuzzle() === undefined && themesAsked(bank, game).length === 0;
  for (const tab of document.querySelectorAll<HTMLAnchorElement>(".puzzle-tabs a")) {
    tab.href = puzzlesURL({ game, view: (tab.dataset.view || undefined) as View | undefined });
    if (isPlain && tab.dataset.view === view) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  const others = bank.games.filter((other) => other !== game);
  const links = others.map((other) =>
    element("a", { href: puzzlesURL({ game: other }) }, t("puzzles.other-game", { game: t(`game.${other}`) })),
  );
  find(".puzzle-games").replaceChildren(...links);
}

async function start(block: HTMLElement): Promise<void> {
  const bank = new Bank(block);
  const game = gameAsked(bank);
  const listsThemes = query().get("view") === "themes" && linkedPuzzle() === undefined;
  if (!listsThemes) startEngine();
  await loadMessages();
  showTabs(bank);
  addEventListener(MOVED_EVENT, () => showTabs(bank));
  if (listsThemes) {
    (await import("./puzzles/themes")).showThemes(bank, game);
    return;
  }
  const trainer = new Trainer(bank, game, modeAsked(bank, game));
  // Back, Forward and a link to a puzzle all come here.
  addEventListener("popstate", () => {
    const isAnchor = location.hash !== "" && linkedPuzzle() === undefined;
    if (isAnchor) return;
    showTabs(bank);
    trainer.start(modeAsked(bank, gameAsked(bank)));
  });
  await trainer.start();
}

const block = document.querySelector<HTMLElement>(".puzzle-bank");
if (block) {
  start(block).catch((error: unknown) => {
    // Without its messages the script cannot say so itself.
    find(".puzzles-failed").hidden = false;
    reportError(error);
  });
}
