/** All that an add-on, such as the coach, knows of the table. */
import type { Layer } from "../board/types";
import { button, element, find } from "../site/dom";
import { undo } from "./actions";
import type { Listener, TableState } from "./controller";
import type { SeatingForm } from "./form";
import type { Game } from "./game";
import type { Intent } from "./intents";
import type { Opponent, ReplyHook } from "./opponent";
import type { TablePage } from "./page";
import { finishedGames, type Save } from "./saves";

export interface Table {
  /** The code of the page's game. */
  readonly game: string;
  /** The record, the seats and the position shown; undefined while the form is up. */
  readonly state: TableState | undefined;
  /** Hears each change after the table has drawn it. Returns a function that unsubscribes. */
  subscribe(listener: Listener): () => void;
  /** Adds a step between the human's move and the CPU's reply. */
  beforeReply(hook: ReplyHook): void;
  /** Lets an add-on change the game that "Play again" starts. */
  onRematch(adjust: (game: Game) => Game): void;
  /** Reports whether the intent was carried out. */
  send(intent: Intent): Promise<boolean>;
  /** Takes back the human's last move and any reply. */
  undo(): Promise<boolean>;
  /** Views the position after a number of actions. */
  goTo(move: number): Promise<void>;
  /** Puts a game on a table of its own; the last one stays stored. */
  sitDown(game: Game): Promise<void>;
  /** Lays classes and labels over the board until the layer is replaced, or removed with undefined. */
  setLayer(name: string, layer: Layer | undefined): void;
  /** Shows a sentence under the status until the next change, and announces it. */
  say(text: string): void;
  focusBoard(point?: string): void;
  /** Returns a new, empty place beside the board. */
  addPanel(): HTMLElement;
  addMenuItem(label: string, act: () => void): HTMLButtonElement;
  /** The sitting-down form, with a `slot` for more fields. */
  readonly form: Pick<SeatingForm, "slot" | "setups" | "choices" | "choose" | "remember" | "onChange">;
  /** The finished games of every kind in this browser, the latest first. */
  finishedGames(): Save[];
}

export function tableForAddOns(tablePage: TablePage, opponent: Opponent): Table {
  const { controller, view } = tablePage;
  return {
    game: tablePage.game,
    get state() {
      return controller.state;
    },
    subscribe: (listener) => controller.subscribe(listener),
    beforeReply: (hook) => opponent.beforeReply(hook),
    onRematch: (adjust) => tablePage.rematchAdjusters.push(adjust),
    send: (intent) => controller.send(intent),
    undo: () => undo(controller),
    goTo: (move) => controller.goTo(move),
    sitDown: (game) => tablePage.sitDown(game),
    setLayer: (name, layer) => view.board.setLayer(name, layer),
    say: (text) => view.say(text),
    focusBoard: (point) => view.board.focus(point),
    addPanel: () => find(".table-panels").appendChild(element("div")),
    addMenuItem: (label, act) => find("[data-menu=game]").appendChild(button(label, act, "")),
    form: tablePage.form,
    finishedGames,
  };
}
