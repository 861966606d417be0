/** A choice among lettered points, which the author has judged. Each has a button, so no point has to be hit exactly. */
import { t } from "../site/messages";
import type { Activity, Panel, Words } from "./panel";
import { PanelBoard } from "./panel-board";

/** A tap this many points from a letter still means that letter. */
const REACH = 1.5;

interface Choice {
  button: HTMLElement;
  /** The lettered point, and the moves that follow from it. */
  moves: string[];
  right: boolean;
}

export class Letters implements Activity {
  private readonly panelBoard: PanelBoard;
  private readonly choices: Choice[];
  /** Once it is solved, the other letters only show their reasons. */
  private solved = false;

  constructor(private readonly panel: Panel) {
    const buttons = panel.root.querySelectorAll<HTMLElement>(".panel-options button");
    this.choices = (panel.script.lines ?? []).flatMap(({ moves, right }, index) => {
      const button = buttons[index];
      return button ? { button, moves, right } : [];
    });
    this.panelBoard = new PanelBoard(panel, { onPick: (point) => this.pick(point) });
    for (const choice of this.choices) {
      choice.button.setAttribute("aria-description", choice.moves[0] ?? "");
      choice.button.addEventListener("click", () => panel.run((signal) => this.choose(choice, signal)));
    }
  }

  async retry(signal: AbortSignal): Promise<void> {
    for (const { button } of this.choices) delete button.dataset.chosen;
    this.solved = false;
    await this.panelBoard.goTo([], signal);
    this.panelBoard.setInput("pick");
    this.panel.write("plain");
    this.panel.resetHints(true);
    this.panel.state = "ready";
  }

  private pick(point: string): void {
    const distance = ({ moves }: Choice): number => this.panelBoard.live.distance(point, moves[0] ?? "");
    const [nearest, second] = [...this.choices].sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) <= REACH && (!second || distance(second) > distance(nearest))) {
      this.panel.run((signal) => this.choose(nearest, signal));
    } else {
      this.panel.remark(t("lesson.letters.choose"));
    }
  }

  /** Plays a choice on the board, marks it as right or wrong, and returns its reason. */
  private async play({ button, moves, right }: Choice, signal: AbortSignal): Promise<Words> {
    this.panel.state = "busy";
    await this.panelBoard.goTo(moves.slice(0, 1), signal, true);
    await this.panelBoard.playOut(moves.slice(1), signal, () => this.panelBoard.number());
    button.dataset.chosen = right ? "right" : "wrong";
    this.panel.state = this.solved ? "solved" : "ready";
    return button.parentElement?.querySelector("template")?.content.cloneNode(true);
  }

  private async choose(choice: Choice, signal: AbortSignal): Promise<void> {
    const why = await this.play(choice, signal);
    if (this.solved) return this.panel.say("plain", why);
    this.solved = choice.right;
    if (choice.right) this.panel.solve(why);
    else this.panel.miss(choice.moves.slice(0, 1), why);
  }

  async replay(signal: AbortSignal, [point]: string[]): Promise<void> {
    const choice = this.choices.find(({ moves }) => moves[0] === point);
    if (choice) await this.choose(choice, signal);
  }

  async hint(signal: AbortSignal): Promise<void> {
    const wrong = this.choices.find(({ button, right }) => !right && !button.dataset.chosen);
    if (!wrong) return this.show(signal);
    wrong.button.dataset.chosen = "wrong";
    this.panel.say("plain", t("lesson.hint.option", { option: wrong.button.textContent ?? "" }));
  }

  async show(signal: AbortSignal): Promise<void> {
    const best = this.choices.find(({ right }) => right);
    if (!best) return;
    const why = await this.play(best, signal);
    this.panel.reveal(t("lesson.answer-is", { answer: best.button.textContent ?? "" }), why);
  }
}
