import { announce } from "../board/announce";
import { LiveBoard } from "../board/board";
import { type Layer, pointOf } from "../board/types";
import { describeMove } from "../board/words";
import { zoomButton } from "../board/zoom";
import { button, element, find } from "../site/dom";
import { t } from "../site/messages";
import { Controls } from "./controls";
import { inNeutralOrder, Questions } from "./questions";
import { forkOf, lineThrough, type Step, Tree } from "./tree";

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function letterOf(index: number): string {
  return letters[index] ?? String(index + 1);
}

/** One block that the reader steps through. */
export class Viewer {
  private readonly tree: Tree;
  private readonly board: LiveBoard;
  private readonly controls: Controls;
  private readonly status: HTMLElement;
  private readonly remark = element("p", { class: "viewer-remark" });
  private readonly choices = element("div", { class: "viewer-choices" });
  private readonly comments: HTMLElement[];
  private readonly questions: Questions;
  private readonly studyLink: HTMLAnchorElement | null;
  private line: Step[];
  private step: Step;

  constructor(figure: HTMLElement) {
    this.tree = new Tree(find("script", figure).textContent ?? "");
    this.step = this.tree.opening;
    this.line = lineThrough(this.step);
    this.comments = [...figure.querySelectorAll<HTMLElement>(".viewer-comment")];
    this.questions = new Questions(figure);
    this.studyLink = figure.querySelector("a.study-link");
    const host = find(".viewer-board", figure);
    host.style.setProperty("--natural-width", `${find("svg", host).getAttribute("width")}px`);
    host.replaceChildren();
    this.board = new LiveBoard(host, {
      label: t("viewer.board"),
      onPick: (point) => this.pick(point),
      say: (text) => this.remark.replaceChildren(text),
    });
    this.board.setInput("look");
    this.controls = new Controls((place) => this.jump(this.line[place]));
    host.append(this.controls.element);
    this.status = find(".viewer-status", figure);
    find(".viewer-comments", figure).after(this.choices, this.remark);
    figure.classList.add("live");
    this.show(false);
    const zoom = zoomButton(host);
    if (zoom) this.remark.after(zoom);
  }

  /** Moves along the line, but not past a question. */
  private jump(to: Step | undefined): void {
    const reached = to && this.questions.stop(this.line, this.step, to);
    if (reached !== this.step) {
      this.go(reached);
      return;
    }
    this.show(false); // the slider has moved, and must come back
    this.say(t("viewer.ask.waiting"));
  }

  private pick(point: string): void {
    const child = this.step.children.find(({ move }) => move && pointOf(move.action) === point);
    if (child) this.choose(child);
    else if (this.questions.isOpen(this.step)) this.say(t("viewer.ask.other", { point }));
  }

  /** Plays one of the moves that can follow. At a question, that is the reader's answer. */
  private choose(child: Step): void {
    const { step } = this;
    if (!this.questions.isOpen(step)) {
      this.go(child);
      return;
    }
    const wasPlayed = child === step.children[0];
    if (wasPlayed) this.questions.close(step);
    this.go(child, t(wasPlayed ? "viewer.ask.found" : "viewer.ask.variation"));
  }

  private say(text: string): void {
    this.remark.replaceChildren(text);
    this.remark.scrollIntoView({ block: "nearest" });
    announce(text);
  }

  private go(step: Step | undefined, verdict = ""): void {
    if (!step) return;
    const played = step.previous === this.step;
    // Stepping back keeps the chosen line, so that Next returns along it.
    if (!this.line.includes(step)) this.line = lineThrough(step);
    this.step = step;
    const hadFocus = this.choices.contains(document.activeElement);
    announce(`${verdict} ${this.show(played)}`.trim());
    this.remark.replaceChildren(verdict);
    // On a phone the question is below the board, and may be off the screen.
    if (this.questions.isOpen(step)) this.choices.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.controls.next.focus();
  }

  /** Shows the current step and returns what to say of it. */
  private show(played: boolean): string {
    const { step } = this;
    this.board.setLayer("variations", this.variationLayer());
    this.board.show(this.tree.view(step), { played, quiet: true });
    const title = step.number === 0 ? t("viewer.start") : t("viewer.move", { number: step.number });
    const move = step.move ? describeMove(step.move) : "";
    this.status.replaceChildren(element("b", {}, title), " ", move);
    this.controls.update(this.line.indexOf(step), this.line.length - 1, title);
    this.offerChoices();
    if (this.studyLink) this.studyLink.hash = this.studyLink.hash.replace(/\bat=\d+/, `at=${step.index}`);
    const said = [move || title];
    for (const comment of this.comments) {
      if (comment.classList.toggle("current", comment.dataset.step === `s${step.index}`)) {
        said.push(comment.lastElementChild?.textContent ?? "");
      }
    }
    if (step.children.length > 1) said.push(t("viewer.variations"));
    return said.join(" ");
  }

  private nextSteps(): Step[] {
    return this.questions.isOpen(this.step) ? inNeutralOrder(this.step.children) : this.step.children;
  }

  private variationLayer(): Layer {
    const layer: Layer = {};
    const children = this.nextSteps();
    const classes = this.questions.isOpen(this.step) ? "viewer-variation choice" : "viewer-variation";
    for (const [index, child] of children.length > 1 ? children.entries() : []) {
      layer[pointOf(child.move?.action ?? "")] ??= { classes, label: letterOf(index) };
    }
    return layer;
  }

  private offerChoices(): void {
    const { step } = this;
    const children = this.nextSteps();
    this.choices.replaceChildren();
    if (children.length > 1) {
      const buttons = children.map((child, index) => {
        const move = child.move ? describeMove({ ...child.move, captured: [] }) : t("viewer.setup");
        const label = t("viewer.variation", { letter: letterOf(index), move });
        // A question's choices fit one row, so that a phone shows them together with the board.
        const brief = this.questions.isOpen(step) && child.move && `${letterOf(index)}: ${child.move.action}`;
        const choice = button(brief || label, () => this.choose(child));
        if (brief) choice.title = label;
        return choice;
      });
      const attributes = { class: "buttons", role: "group", "aria-label": t("viewer.variations") };
      this.choices.append(element("div", attributes, ...buttons));
    }
    if (this.questions.isOpen(step)) {
      const reveal = (): void => {
        this.questions.close(step);
        this.go(step.children[0]);
      };
      this.choices.append(button(t("viewer.ask.show"), reveal, "button quiet viewer-reveal"));
    }
    const fork = forkOf(step);
    if (!fork) return;
    const back = (): void => {
      this.line = lineThrough(fork);
      this.go(fork);
    };
    this.choices.append(
      button(t(this.questions.isOpen(fork) ? "viewer.ask.again" : "viewer.main-line"), back, "button quiet"),
    );
  }
}
