/** Shows the puzzles of a mode one after another, and what goes with each once it is solved. */
import { Deck, focusTask } from "../lesson/deck";
import { DEED_EVENT } from "../lesson/panel";
import { Problem } from "../lesson/problem";
import { type Deed, exerciseKey, load } from "../lesson/progress";
import { button, element, find } from "../site/dom";
import { t } from "../site/messages";
import { aboutPuzzle } from "./about";
import { type Bank, gameOf, PUZZLES_ROUTE, type Puzzle } from "./bank";
import { puzzlesURL } from "./links";
import { type Mode, noteShown, training } from "./modes";
import { MAX_GRADE } from "./rating";
import { loadRating } from "./stored";

/** The tries after which a learner no longer needs to be offered the placement run on every puzzle. */
const NEWCOMER_TRIES = 10;

/** Sent to the window when the trainer has changed the address. */
export const MOVED_EVENT = "puzzles-moved";

/** A puzzle while it is on show. */
interface Showing {
  /** In the guise in which it is shown. */
  puzzle: Puzzle;
  isNew: boolean;
  isDisguised: boolean;
  tried: boolean;
  /** The moves of both sides up to its solution. */
  line: string[];
}

/** After a capture in one move there is nothing left to defend. */
function hasDefences({ script: { goal, answer = [] } }: Puzzle): boolean {
  return goal?.kind !== "capture" || answer.length > 1;
}

export function describeLevel(game: string): string {
  return t("puzzles.level", { level: Math.round(loadRating(game).level * 10) / 10, most: MAX_GRADE });
}

export class Trainer {
  private readonly deck = new Deck((panel) => new Problem(panel));
  private readonly caption = element("p", { class: "puzzle-caption" });
  private readonly foot = element("div", { class: "puzzle-foot" });
  private showing: Showing | undefined;
  /** The next puzzle is fetched as soon as the rating for it is known. */
  private upcoming: Promise<Puzzle | undefined> | undefined;

  constructor(
    private readonly bank: Bank,
    private game: string,
    private mode: Mode,
  ) {
    bank.block.append(this.caption, this.deck.element, this.foot);
    bank.block.addEventListener(DEED_EVENT, (event) =>
      this.hear((event as CustomEvent<Deed>).detail, event.target as HTMLElement),
    );
  }

  /** Changes the mode, and shows its first puzzle. */
  start(mode = this.mode): Promise<HTMLElement | undefined> {
    this.mode = mode;
    this.upcoming = undefined;
    return this.show();
  }

  private async show(): Promise<HTMLElement | undefined> {
    const next = this.upcoming ?? this.mode.next();
    this.upcoming = undefined;
    this.showing = undefined;
    let prepared: Showing | undefined;
    const make = async (): Promise<HTMLElement> => {
      const puzzle = await next;
      prepared = puzzle && (await this.prepare(puzzle));
      return prepared ? this.panelFor(prepared) : this.ending();
    };
    const content = await this.deck.show(make, () => this.show());
    if (!content) return undefined;
    this.showing = prepared;
    this.caption.textContent = prepared ? this.mode.caption() : "";
    this.writeFoot();
    return content;
  }

  private async prepare(stored: Puzzle): Promise<Showing> {
    const id = stored.script.id ?? "";
    const isNew = !load().exercises.has(exerciseKey(PUZZLES_ROUTE, id));
    const isDisguised = !isNew && !this.mode.isShared;
    this.game = gameOf(stored);
    noteShown(id);
    const puzzle = isDisguised ? await this.disguise(stored) : stored;
    return { puzzle, isNew, isDisguised, tried: false, line: [] };
  }

  private async disguise(puzzle: Puzzle): Promise<Puzzle> {
    const [{ disguise }, symmetries] = await Promise.all([import("./turn"), this.bank.symmetries(gameOf(puzzle))]);
    return disguise(puzzle, symmetries, Math.random);
  }

  private async panelFor({ puzzle, isDisguised }: Showing): Promise<HTMLElement> {
    const panel = await this.bank.panel(puzzle);
    const isTest = this.mode.isTest === true;
    panel.toggleAttribute("data-disguised", isDisguised);
    panel.toggleAttribute("data-unrecorded", isTest);
    panel.classList.toggle("one-try", isTest);
    return panel;
  }

  /** What stands in place of a puzzle when the mode has none. */
  private ending(): HTMLElement {
    const words = this.mode.isTest
      ? [element("strong", {}, describeLevel(this.game)), t("puzzles.placement.done")]
      : [t("puzzles.missing")];
    const onward = element("a", { class: "button primary", href: puzzlesURL({ game: this.game }) }, t("puzzles.start"));
    const task = element("div", { class: "panel-task" }, ...words.map((line) => element("p", {}, line)));
    return element("div", { class: "deck-notice" }, task, onward);
  }

  private async goOn(): Promise<void> {
    if (this.mode.isTest) this.noteTry(false);
    if (this.mode.isSingle) this.leaveForTraining();
    const content = await this.show();
    if (!content) return;
    focusTask(content);
    if (this.bank.block.getBoundingClientRect().top < 0) this.bank.block.scrollIntoView();
  }

  private leaveForTraining(): void {
    this.mode = training(this.bank, this.game, []);
    history.pushState(null, "", puzzlesURL({ game: this.game }));
    dispatchEvent(new Event(MOVED_EVENT));
  }

  private noteTry(right: boolean): void {
    const { showing, mode } = this;
    if (!showing || showing.tried) return;
    showing.tried = true;
    mode.note(showing.puzzle, right, showing.isNew);
    this.upcoming = (mode.isSingle ? training(this.bank, this.game, []) : mode).next();
    // A failure is met, and shown, when the learner goes on.
    this.upcoming.catch(() => {});
  }

  private hear(deed: Deed, panel: HTMLElement): void {
    this.noteTry(deed.kind === "solved");
    this.writeFoot();
    const isOver = deed.kind === "solved" || deed.kind === "shown" || (this.mode.isTest && deed.kind === "mistake");
    if (!isOver || !this.showing) return;
    this.showing.line = this.deck.played();
    // After "Show me" the learner may try again, and must still be able to skip.
    this.foot.classList.toggle("over", deed.kind !== "shown");
    if (!panel.querySelector(".deck-next")) this.addAftermath(panel, this.showing.puzzle);
    // The panel changes its state, and with it the buttons that show, after it has told of the deed.
    if (deed.kind !== "shown") queueMicrotask(() => find(".deck-next", panel).focus());
  }

  private nextButton(): HTMLElement {
    return button(t("puzzles.next"), () => this.goOn(), "button primary deck-next");
  }

  private addAftermath(panel: HTMLElement, puzzle: Puzzle): void {
    const buttons = find(".panel-buttons", panel);
    buttons.prepend(this.nextButton());
    if (this.mode.isTest) return;
    if (hasDefences(puzzle)) buttons.append(this.exploreButton("defend"));
    buttons.append(this.exploreButton("free"));
    buttons.after(aboutPuzzle(puzzle));
  }

  private exploreButton(how: "defend" | "free"): HTMLElement {
    return button(t(`puzzles.explore.${how}`), () => this.explore(how), "button puzzle-explore");
  }

  private async explore(how: "defend" | "free"): Promise<void> {
    if (!this.showing) return;
    const { puzzle, line } = this.showing;
    const { id, lines, goal, ...position } = puzzle.script;
    const make = async (): Promise<HTMLElement> => {
      const panel = await this.bank.panel({ ...puzzle, script: { ...position, kind: "open" } });
      panel.removeAttribute("id");
      panel.classList.add("exploring");
      find(".panel-prompt", panel).textContent = t(`puzzles.explore.${how}.about`);
      const buttons = find(".panel-buttons", panel);
      buttons.prepend(this.nextButton());
      if (hasDefences(puzzle)) buttons.append(this.exploreButton(how === "free" ? "defend" : "free"));
      return panel;
    };
    const { Exploration } = await import("./explore");
    const shown = await this.deck.show(
      make,
      () => this.explore(how),
      (panel) => (how === "free" ? new Exploration(panel, line) : new Exploration(panel, line.slice(0, 1), goal)),
    );
    if (shown) focusTask(shown);
  }

  private writeFoot(): void {
    const { game, mode, showing } = this;
    const hadFocus = this.foot.contains(document.activeElement);
    this.foot.replaceChildren();
    this.foot.classList.remove("over");
    if (!showing) return;
    const isNewcomer = loadRating(game).tries < NEWCOMER_TRIES;
    if (!mode.isTest && loadRating(game).tries > 0) this.foot.append(element("span", {}, describeLevel(game)));
    if (!mode.isTest && isNewcomer) {
      this.foot.append(element("a", { href: puzzlesURL({ game, view: "placement" }) }, t("puzzles.placement.offer")));
    }
    const skip = button(
      t(mode.isTest ? "puzzles.too-hard" : "puzzles.skip"),
      () => this.goOn(),
      "button quiet puzzle-skip",
    );
    this.foot.append(skip);
    if (hadFocus) skip.focus();
  }
}
