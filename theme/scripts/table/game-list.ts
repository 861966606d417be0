/** The list of games that this browser keeps, under the form. */
import { button, element, find } from "../site/dom";
import { formatTime, t } from "../site/messages";
import { protectStorage } from "../site/persistence";
import { tableURL } from "./address";
import { confirmFirst } from "./confirm";
import { downloadStored } from "./files";
import { deleteSave, isEmpty, listStored, readStored, type Save, type Stored } from "./saves";
import { describeOutcome, describeRules, describeSize, playerName } from "./words";

const FIRST_SHOWN = 4;

function summary({ game, updated }: Save): HTMLElement {
  const players = t("table.games.players", { black: playerName(game, "black"), white: playerName(game, "white") });
  const progress = game.outcome
    ? describeOutcome(game.outcome)
    : t("table.games.moves", { count: game.record.actions.length });
  const facts = [describeSize(game.record), describeRules(game.record.rules), formatTime(updated)]
    .filter(Boolean)
    .join(" · ");
  return element(
    "a",
    { class: "game-summary", href: tableURL(game.record.game, game.id) },
    element("strong", {}, players),
    element("span", {}, progress),
    element("span", {}, facts),
  );
}

function row(stored: Stored, redraw: () => void): HTMLElement {
  const title = stored.save ? summary(stored.save) : element("span", { class: "game-summary" }, stored.id);
  title.id = `game-${encodeURIComponent(stored.id)}`;
  const remove = async (): Promise<void> => {
    if (!(await confirmFirst(t("table.games.delete-question"), t("table.games.delete")))) return;
    deleteSave(stored.id);
    redraw();
    find(".table-lobby > [data-do=open]").focus();
  };
  // Another tab may have played on since the list was drawn.
  const download = (): void => downloadStored(readStored(stored.id) ?? stored);
  const buttons = [
    button(t("table.games.download"), download, "button quiet download"),
    button(t("table.games.delete"), remove, "button quiet delete"),
  ];
  for (const control of buttons) control.setAttribute("aria-describedby", title.id);
  return element("li", {}, title, element("div", { class: "game-buttons" }, ...buttons));
}

function section(kind: "unfinished" | "finished" | "unreadable", games: Stored[], redraw: () => void): HTMLElement[] {
  if (games.length === 0) return [];
  const rows = (some: Stored[]): HTMLElement[] => some.map((stored) => row(stored, redraw));
  const list = element("ul", {}, ...rows(games.slice(0, FIRST_SHOWN)));
  const more = button(
    t("table.games.more"),
    () => {
      const rest = rows(games.slice(FIRST_SHOWN));
      list.append(...rest);
      rest[0]?.querySelector<HTMLElement>("a, button")?.focus();
      more.remove();
    },
    "button quiet",
  );
  more.hidden = games.length <= FIRST_SHOWN;
  return [element("section", { class: kind }, element("h2", {}, t(`table.games.${kind}`)), list, more)];
}

/** Lists the stored games of one kind, such as "go". */
export function drawGameList(gameName: string): void {
  const stored = listStored();
  // A table without moves is worth finding again only if a friend has been asked to it.
  const games = stored.filter(
    ({ save }) => save?.game.record.game === gameName && (save.game.via || !isEmpty(save.game)),
  );
  if (games.length > 0) void protectStorage("games", find(".table-games"));
  const redraw = (): void => drawGameList(gameName);
  find(".table-games").replaceChildren(
    ...section(
      "unfinished",
      games.filter(({ save }) => !save?.game.outcome),
      redraw,
    ),
    ...section(
      "finished",
      games.filter(({ save }) => save?.game.outcome),
      redraw,
    ),
    ...section(
      "unreadable",
      stored.filter(({ save }) => !save),
      redraw,
    ),
  );
}
