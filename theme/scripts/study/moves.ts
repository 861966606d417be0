/** Moving through the tree and changing it: the step buttons, the keys, the picture and the comment. */
import { opponent } from "../board/types";
import { colorName } from "../board/words";
import { button, element, find } from "../site/dom";
import { t } from "../site/messages";
import { command, enable, isForField, onCommand } from "./commands";
import type { Shown } from "./ops";
import type { Outline } from "./outline";
import type { Session } from "./session";
import type { Surface } from "./surface";
import { TreePicture } from "./tree-picture";

type Step = (outline: Outline, at: number) => number | undefined;

const STEPS = {
  first: () => 0,
  back: (outline, at) => outline.previous(at),
  forward: (outline, at) => outline.next(at),
  last: (outline, at) => outline.end(at),
} satisfies Record<string, Step>;

/** A presenter's clicker sends these, so they work wherever the focus is. */
const PAGE_KEYS: Record<string, Step | undefined> = { PageUp: STEPS.back, PageDown: STEPS.forward };
const SIDE_KEYS: Record<string, Step | undefined> = { ArrowLeft: STEPS.back, ArrowRight: STEPS.forward };
/** These scroll the page, unless the focus is on the picture of the tree. */
const TREE_KEYS: Record<string, Step | undefined> = {
  ArrowUp: (outline, at) => outline.beside(at, -1),
  ArrowDown: (outline, at) => outline.beside(at, 1),
  Home: STEPS.first,
  End: STEPS.last,
};

function listenForKeys(session: Session, tree: HTMLElement): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || isForField(event)) return;
    const { key } = event;
    if (event.ctrlKey || event.metaKey) {
      const letter = key.toLowerCase();
      if (letter !== "z" && letter !== "y") return;
      void (letter === "y" || event.shiftKey ? session.redo() : session.undo());
    } else {
      const step = PAGE_KEYS[key] ?? SIDE_KEYS[key] ?? (event.target === tree ? TREE_KEYS[key] : undefined);
      if (!step) return;
      void session.step(step);
    }
    event.preventDefault();
  });
}

/** The author's panel has a field for the comment too. */
function mountComments(session: Session): void {
  for (const field of document.querySelectorAll<HTMLTextAreaElement>(".study-comment")) {
    field.addEventListener("input", () => void session.edit({ type: "comment", text: field.value }));
    session.subscribe(({ comment }, change) => {
      // The engine's copy is behind the typing.
      if (change !== "comment" || field !== document.activeElement) field.value = comment;
    });
  }
  session.subscribe(({ comment }) => find(".study-caption").replaceChildren(comment));
}

function mountGames(session: Session): void {
  const select = find<HTMLSelectElement>(".study-games");
  select.addEventListener("change", () => void session.chooseGame(select.selectedIndex));
  session.subscribe((_shown, change) => {
    const { games, game } = session.work;
    if (change === "open") {
      const name = (index: number): string => t("study.game", { number: index + 1, total: games.length });
      select.replaceChildren(...games.map((_text, index) => element("option", {}, name(index))));
    }
    select.hidden = games.length < 2;
    select.selectedIndex = game;
  });
}

function describeStatus({ move, captures, players }: Shown): (Node | string)[] {
  const sides = (["black", "white"] as const).map((color) => {
    const chip = element("span", { class: `chip ${color}`, role: "img", "aria-label": colorName(color) });
    const taken = t("study.captured", { count: captures[color] });
    return element("span", {}, chip, element("bdi", {}, players[color]), players[color] ? ", " : "", taken);
  });
  return [element("strong", {}, t("study.move", { number: move })), ...sides];
}

/** Offers a button for each way on, where there are several. */
function showChoices(session: Session): void {
  const { nodes } = session.outline;
  const children = nodes[session.work.at]?.children ?? [];
  const group = find(".study-choices");
  const choices = children.map((index) => {
    const { action, color } = nodes[index] ?? {};
    const name = action === "pass" ? t("table.pass") : (action ?? t("study.set-up"));
    const choice = button(name, () => void session.step(() => index));
    if (color) choice.prepend(element("span", { class: `chip ${color}` }));
    return choice;
  });
  if (group.contains(document.activeElement)) find(".study-tree").focus();
  group.replaceChildren(...choices);
  group.hidden = choices.length < 2;
}

function updateButtons(session: Session, { at, board, fault }: Shown): void {
  const { outline } = session;
  const goesOn = outline.next(at) !== undefined;
  for (const name of ["first", "back"]) enable(name, at > 0);
  for (const name of ["forward", "last"]) enable(name, goesOn);
  enable("undo", session.canUndo);
  enable("redo", session.canRedo);
  enable("pass", !fault && !board.stopped);
  enable("turn", !fault);
  enable("promote", !outline.isOnMainLine(at));
  enable("remove", at > 0 || goesOn);
  command("turn").textContent = t(`study.give-turn.${opponent(board.toPlay)}`);
}

export function mountMoves(session: Session, surface: Surface): void {
  const tree = find(".study-tree");
  const picture = new TreePicture(tree, (index) => void session.step(() => index));
  for (const [name, step] of Object.entries(STEPS)) onCommand(name, () => session.step(step));
  onCommand("undo", () => session.undo());
  onCommand("redo", () => session.redo());
  onCommand("pass", () => session.edit({ type: "play", action: "pass" }));
  onCommand("promote", () => session.edit({ type: "promote" }));
  onCommand("remove", async () => {
    await session.edit({ type: "remove" });
    surface.say(t("study.removed"));
  });
  onCommand("turn", async () => {
    const color = opponent(session.shown?.board.toPlay ?? "black");
    await session.edit({ type: "turn", color });
    surface.say(t(`lesson.turn.${color}`));
  });
  for (const name of ["numbered", "cropped"] as const) {
    const box = find<HTMLInputElement>(`[name=${name}]`);
    box.checked = session.style[name];
    box.addEventListener("change", () => {
      session.style[name] = box.checked;
      void session.restyle();
    });
  }
  listenForKeys(session, tree);
  mountComments(session);
  mountGames(session);
  session.subscribe((shown) => {
    picture.show(session.outline, shown.at);
    find(".study-status").replaceChildren(...describeStatus(shown));
    showChoices(session);
    updateButtons(session, shown);
  });
}
