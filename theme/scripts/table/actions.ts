/** The buttons under the board, and the turning of a player's wishes into intents. */
import type { Color } from "../engine/client";
import { find } from "../site/dom";
import { DOUBLE_TAP } from "../site/double-tap";
import { t } from "../site/messages";
import { onCommand, setEnabled } from "./commands";
import { confirmFirst } from "./confirm";
import type { Controller, TableState } from "./controller";
import { atEnd, COLORS, cursorOf, seatsOf } from "./game";
import { lastActionOf } from "./intents";
import type { Phase } from "./ops";
import { ownColor } from "./words";

/** Reports whether someone at this device may move in the position shown. */
export function mayMove({ game, position, phase }: TableState): boolean {
  if (game.seats[position.board.toPlay].kind !== "human") return false;
  return atEnd(game) ? phase === "playing" : seatsOf(game, "remote").length === 0;
}

/** Plays an action in the position shown, asking first if later moves would be lost. */
export async function playHere(controller: Controller, action: string): Promise<void> {
  const { state } = controller;
  if (!state || !mayMove(state)) return;
  const turn = { by: state.position.board.toPlay, at: cursorOf(state.game) };
  const count = state.game.record.actions.length - turn.at;
  const question = state.game.outcome ? "table.replace-result-question" : "table.replace-question";
  if (count > 0 && !(await confirmFirst(t(question, { count }), t("table.replace")))) return;
  await controller.send(action === "pass" ? { type: "pass", ...turn } : { type: "play", action, ...turn });
}

/** The seat at this device that moved most recently. */
function lastHuman({ game, position }: TableState): Color | undefined {
  return seatsOf(game, "human")
    .filter((color) => lastActionOf(color, position) >= 0)
    .sort((a, b) => lastActionOf(b, position) - lastActionOf(a, position))[0];
}

/** Takes back the last move made at this device, with any reply to it. Reports whether there was one. */
export async function undo(controller: Controller): Promise<boolean> {
  const by = controller.state && lastHuman(controller.state);
  return by !== undefined && controller.send({ type: "undo", by });
}

async function resign(controller: Controller): Promise<void> {
  const { state } = controller;
  if (!state) return;
  const own = ownColor(state.game);
  const by = own ?? state.position.end.toPlay;
  if (await confirmFirst(t(`table.resign-question.${own ? "you" : by}`), t("table.resign"))) {
    await controller.send({ type: "resign", by });
  }
}

/** The buttons to show, each with whether it can be pressed. */
function offered(state: TableState): Record<string, boolean | undefined> {
  const { game, position, phase, count } = state;
  const humans = seatsOf(game, "human");
  if (humans.length === 0) return { new: true };
  const mayUndo = atEnd(game) && lastHuman(state) !== undefined;
  switch (phase) {
    case "playing":
      return { pass: mayMove(state), undo: mayUndo, resign: true };
    case "counting": {
      const ready = count !== undefined && atEnd(game);
      const done = humans.map((color) => [`done-${color}`, ready && !position.end.done.includes(color)]);
      return { ...Object.fromEntries(done), resume: true, resign: true };
    }
    case "finished":
      return { again: true, new: true };
    case "stopped":
      return { save: true, new: true };
  }
}

export function mountActions(controller: Controller): void {
  const bar = find(".table-actions");
  onCommand("pass", () => playHere(controller, "pass"));
  onCommand("undo", () => undo(controller));
  onCommand("resign", () => resign(controller));
  onCommand("resume", () => {
    const [by] = controller.state ? seatsOf(controller.state.game, "human") : [];
    return by && controller.send({ type: "resume", by });
  });
  for (const by of COLORS) onCommand(`done-${by}`, () => controller.send({ type: "done", by }));

  // The buttons rest for a moment after each press, so that a key that bounces does not pass for both players.
  let pauseTimer: number | undefined;
  const draw = (): void => controller.state && drawButtons(bar, controller.state, pauseTimer !== undefined);
  const pause = (): void => {
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(() => {
      pauseTimer = undefined;
      draw();
    }, DOUBLE_TAP.gap);
    draw();
  };
  // This hears a click after the button itself has.
  bar.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[aria-disabled=false]")) pause();
  });
  let phase: Phase | undefined;
  controller.subscribe((state, change) => {
    // The opponent's move can change the buttons under a finger that is already on its way.
    if (state && state.phase !== phase && change.type !== "open") pause();
    phase = state?.phase;
    draw();
  });
}

function drawButtons(bar: HTMLElement, state: TableState, paused: boolean): void {
  const buttons = offered(state);
  for (const control of bar.querySelectorAll<HTMLElement>("[data-do]")) {
    const enabled = buttons[control.dataset.do ?? ""];
    // The focus goes to the words, not to the next button: a second Enter must not press Done unread.
    if (enabled === undefined && control === document.activeElement) {
      find(".table-words").focus({ preventScroll: true });
    }
    control.hidden = enabled === undefined;
    setEnabled(control, enabled === true && !paused);
    control.classList.toggle("paused", enabled === true && paused);
  }
  for (const color of COLORS) {
    const label = ownColor(state.game) ? t("table.done") : t(`table.done.${color}`);
    find(`[data-do=done-${color}]`, bar).textContent = label;
  }
}
