/** Exercises about sets of points that the engine worked out when the site was built. */
import { type Layer, layerOf, pointOf } from "../board/types";
import { describeRefusal } from "../board/words";
import { find } from "../site/dom";
import { formatList, t } from "../site/messages";
import type { Activity, Panel, Words } from "./panel";
import { PanelBoard } from "./panel-board";

/** What the subject means, in the author's words or ours. */
function explain(panel: Panel): Words {
  return panel.text(panel.script.otherwise) ?? t(`lesson.about.${panel.script.subject ?? "forbidden"}`);
}

/** "Tap the liberties." */
export class Tapping implements Activity {
  private readonly panelBoard: PanelBoard;
  private readonly units: string[][];
  private readonly found = new Set<string[]>();

  constructor(private readonly panel: Panel) {
    this.units = panel.script.units ?? [];
    this.panelBoard = new PanelBoard(panel, { onPick: (point) => panel.state === "ready" && this.pick(point) });
  }

  async retry(signal: AbortSignal): Promise<void> {
    this.found.clear();
    this.paint();
    await this.panelBoard.goTo([], signal);
    this.panelBoard.setInput("pick");
    this.panel.write("plain");
    this.panel.resetHints(true);
    this.panel.state = "ready";
  }

  private pick(point: string): void {
    const unit = this.units.find((points) => points.includes(point));
    this.panelBoard.mark(unit ? undefined : layerOf("bad", [point]));
    if (!unit) {
      this.panel.miss([point], t("lesson.tap.wrong", { point }), explain(this.panel));
      return;
    }
    this.found.add(unit);
    this.paint();
    if (this.found.size === this.units.length) this.panel.solve();
    else this.panel.say("plain", t("lesson.tap.more", { point, count: this.units.length - this.found.size }));
  }

  replay(_: AbortSignal, [point = ""]: string[]): void {
    this.pick(point);
  }

  private paint(): void {
    const look = { classes: "picked", spoken: t("lesson.tap.found") };
    this.panelBoard.live.setLayer("found", Object.fromEntries([...this.found].flat().map((point) => [point, look])));
  }

  hint(_: AbortSignal, step: number): void {
    const missing = this.units.find((unit) => !this.found.has(unit))?.[0];
    this.panel.say("plain", step === 0 || !missing ? explain(this.panel) : this.panelBoard.pointOut(missing));
  }

  show(): void {
    for (const unit of this.units) this.found.add(unit);
    this.panelBoard.mark(undefined);
    this.paint();
    this.panel.reveal(t("lesson.answer-is", { answer: formatList(this.units.flat()) }), explain(this.panel));
  }
}

/** Reads a number as any keyboard types it: with a decimal comma or a half, or in full-width or Arabic digits. */
function parseNumber(text: string): number {
  const plain = text
    .replace(/(\s*½|\s+1\/2|半)\s*$/, ".5")
    .normalize("NFKC")
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)) // both runs start at a multiple of 16
    .replace(/[,٫]/, ".");
  return /^-?(\d+|\d*\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

export function numbered(units: string[][]): Layer {
  return Object.fromEntries(units.flatMap((unit, index) => unit.map((point) => [point, { label: String(index + 1) }])));
}

/** "How many?" Tapping points numbers them, as a finger would. */
export class Counting implements Activity {
  private readonly panelBoard: PanelBoard;
  private readonly field: HTMLInputElement;
  private readonly answer: number;
  private tally: string[] = [];

  constructor(private readonly panel: Panel) {
    this.answer = Number(panel.script.solutions?.[0]);
    this.panelBoard = new PanelBoard(panel, { onPick: (point) => this.count(point) });
    this.field = find("input", panel.root);
    this.field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && this.check());
  }

  async retry(signal: AbortSignal): Promise<void> {
    if (this.panel.root.dataset.state) this.field.value = "";
    this.tally = [];
    this.panel.write("plain");
    this.panel.resetHints(true);
    this.panel.state = "ready";
    this.panelBoard.setInput("pick");
    this.panelBoard.mark(undefined);
    if (!this.panelBoard.view) await this.panelBoard.goTo([], signal);
  }

  private count(point: string): void {
    if (this.panel.state !== "ready") return;
    this.tally = this.tally.includes(point) ? this.tally.filter((other) => other !== point) : [...this.tally, point];
    this.panelBoard.mark(numbered(this.tally.map((counted) => [counted])));
    this.panel.say("plain", t("lesson.count.tally", { count: this.tally.length }));
  }

  check(): void {
    if (this.panel.state !== "ready") return;
    const given = parseNumber(this.field.value);
    if (Number.isNaN(given)) {
      this.panel.say("plain", t("lesson.count.number"));
    } else if (given === this.answer) {
      this.panel.solve(this.work());
    } else {
      const direction = given < this.answer ? "more" : "fewer";
      this.panel.miss([String(given)], t(`lesson.count.${direction}`, { number: given }), explain(this.panel));
    }
  }

  replay(_: AbortSignal, [number = ""]: string[]): void {
    this.field.value = number;
    this.check();
  }

  /** Numbers the points on the board, and returns the sum if there is one. */
  private work(): Words {
    this.panelBoard.mark(numbered(this.panel.script.units ?? []));
    return this.panel.text(this.panel.script.working);
  }

  hint(_: AbortSignal, step: number): void {
    if (step === 0) {
      this.panel.say("plain", explain(this.panel));
      return;
    }
    this.panelBoard.mark(layerOf("hint", this.panel.script.units?.flat() ?? []));
    this.panel.say("plain", t("lesson.hint.count"));
  }

  show(): void {
    this.panel.reveal(t("lesson.answer-is", { answer: this.answer }), this.work() ?? explain(this.panel));
  }
}

/** "Try the forbidden move." */
export class Trying implements Activity {
  private readonly panelBoard: PanelBoard;
  private readonly wanted: string[];

  constructor(private readonly panel: Panel) {
    this.wanted = panel.script.solutions ?? [];
    this.panelBoard = new PanelBoard(panel, {
      onAction: (action) => panel.run((signal) => this.allow(action, signal)),
      onRefusal: (action, reason) => this.wanted.includes(action) && this.refuse(action, reason),
      onPick: () => panel.state === "failed" && panel.run((signal) => this.retry(signal)),
    });
  }

  async retry(signal: AbortSignal): Promise<void> {
    await this.panelBoard.goTo([], signal);
    this.panelBoard.setInput("play");
    this.panel.write("plain");
    this.panel.resetHints(true);
    this.panel.state = "ready";
  }

  private async allow(action: string, signal: AbortSignal): Promise<void> {
    this.panelBoard.setInput("look");
    const { board } = await this.panelBoard.play(action, signal);
    const why = t(board.last?.captured.length ? "lesson.legal.captures" : "lesson.legal.breathes");
    this.panel.state = "failed";
    this.panel.miss([action], this.panel.text(this.panel.script.otherwise) ?? why);
  }

  replay(signal: AbortSignal, [action = "pass"]: string[]): Promise<void> {
    return this.allow(action, signal);
  }

  private refuse(action: string, reason: string): void {
    this.panelBoard.setInput("look");
    this.panelBoard.mark(layerOf("bad", [pointOf(action)]));
    this.panel.solve(describeRefusal(reason));
  }

  hint(): void {
    this.panel.say("plain", this.panelBoard.pointOut(this.wanted[0] ?? ""));
  }

  async show(signal: AbortSignal): Promise<void> {
    const { board } = await this.panelBoard.goTo([], signal);
    const action = this.wanted[0] ?? "";
    this.panelBoard.setInput("look");
    this.panel.reveal(this.panelBoard.pointOut(action), describeRefusal(board.refused[action] ?? "suicide"));
  }
}
