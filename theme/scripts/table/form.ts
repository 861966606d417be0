/** Sitting down: the form, and the empty board beside it. */
import { LiveBoard } from "../board/board";
import { opponent } from "../board/types";
import { ask, type Color, type GameRecord } from "../engine/client";
import type { Level } from "../engine/cpu";
import { config } from "../site/config";
import { element, find } from "../site/dom";
import { formatNumber, t } from "../site/messages";
import { read, write } from "../site/storage";
import { fairKomiOffer } from "./fair-komi";
import { type Game, newGame, type Seat } from "./game";
import type { Setups } from "./ops";
import { type CPUSeat, cpuSeat, describeSeat, isStrength, LEVELS, STRENGTHS, strengthOf } from "./strength";
import { describeRules, describeSize } from "./words";

export interface Choices {
  name: string;
  friend: string;
  opponent: "cpu" | "human";
  strength: number;
  /** The level at or below the strength. */
  level: Level;
  /** The colour of the player who fills in the form. */
  color: Color;
  /** 0 in a game with one board. */
  size: number;
  handicap: number;
  /** "" in a game with one rule set. */
  rules: string;
}

/** The fields that are remembered, each as plain text under "form:" and its name. */
const REMEMBERED = ["name", "friend", "opponent", "level", "color"] as const;

export class SeatingForm {
  /** For add-ons: a place in the form, just above its button. */
  readonly slot = find(".table-form-slot");
  private readonly form = find<HTMLFormElement>(".table-form");
  private readonly komiField = find<HTMLInputElement>("[name=komi]", this.form);
  private readonly preview = new LiveBoard(find(".table-preview"), { label: t("table.board"), say: () => {} });
  private readonly rulesHelp = element("p", { class: "rules-help", id: "rules-help" });
  private readonly listeners: ((choices: Choices) => void)[] = [];

  constructor(
    private readonly game: string,
    readonly setups: Setups,
    onStart: (game: Game) => Promise<void>,
  ) {
    find(".sizes", this.form).append(
      ...setups.boards.map(({ size }) => {
        const input = element("input", {
          type: "radio",
          name: "size",
          value: size,
          checked: size === setups.usualSize,
        });
        return element("label", {}, input, describeSize({ size }));
      }),
    );
    if (setups.ruleSets.length > 1) find("details", this.form).append(this.ruleSetField());
    if (setups.fairKomi) find("details", this.form).append(fairKomiOffer(this.komiField, setups.fairKomi));
    find("details summary", this.form).after(this.strengthField());
    for (const name of REMEMBERED) this.fill(name, read(`form:${name}`) ?? undefined);
    this.fill("strength", read(this.strengthKey) ?? undefined);
    this.form.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "level" || name === "strength") this.fill(name, value);
      this.refresh();
    });
    let starting = false;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (starting) return;
      starting = true;
      this.remember();
      void onStart(this.chosenGame()).finally(() => {
        starting = false;
      });
    });
    // The browser cannot point at a fault inside a closed section.
    this.form.addEventListener("invalid", () => find("details", this.form).setAttribute("open", ""), true);
    this.refresh();
  }

  get choices(): Choices {
    const text = (name: string): string => this.field(name)?.value.trim() ?? "";
    const strength = Number(text("strength"));
    return {
      name: text("name"),
      friend: text("friend"),
      opponent: text("opponent") === "human" ? "human" : "cpu",
      strength,
      level: this.seatAt(strength).level,
      color: text("color") === "white" ? "white" : "black",
      size: Number(text("size")),
      handicap: Number(text("handicap")),
      rules: text("rules"),
    };
  }

  /** Sets fields as the visitor would. A handicap that the board does not take becomes none. */
  choose({ handicap, ...others }: Partial<Choices>): void {
    for (const [name, value] of Object.entries(others)) this.fill(name, value);
    this.refresh(handicap);
  }

  /** Hears every change to the form, and each time that it is shown again. */
  onChange(listener: (choices: Choices) => void): void {
    this.listeners.push(listener);
  }

  /** Keeps the choices for the next visit. */
  remember(): void {
    const { choices } = this;
    for (const name of REMEMBERED) write(`form:${name}`, String(choices[name]));
    write(this.strengthKey, String(choices.strength));
  }

  /** Each game has a ladder of its own, so each remembers its strength. */
  private get strengthKey(): string {
    return `form:strength:${this.game}`;
  }

  get chosenCPU(): CPUSeat {
    return this.seatAt(this.choices.strength);
  }

  /** A new game with the present choices. */
  chosenGame(): Game {
    const { name, friend, color, opponent: kind } = this.choices;
    const own: Seat = { kind: "human", name };
    const other: Seat = kind === "cpu" ? this.chosenCPU : { kind, name: friend };
    return newGame(this.record(), { [color]: own, [opponent(color)]: other } as Record<Color, Seat>);
  }

  refresh(handicap = this.choices.handicap): void {
    const { size, opponent: kind } = this.choices;
    const parts = { cpu: kind === "cpu", human: kind === "human", boards: this.setups.boards.length > 0 };
    for (const [name, shown] of Object.entries(parts)) {
      for (const part of this.form.querySelectorAll<HTMLElement>(`[data-for=${name}]`)) part.hidden = !shown;
    }
    this.offerHandicaps(size, handicap);
    const { choices } = this;
    const stones = choices.handicap > 0 ? t("table.form.stones", { count: choices.handicap }) : "";
    const seat = this.chosenCPU;
    const strength = kind === "cpu" && seat.strength ? describeSeat(seat) : "";
    const { komi, rules } = this.record();
    const ownKomi = komi === undefined ? "" : t("table.form.komi-chosen", { komi });
    const summary = [strength, describeSize({ size }), stones, ownKomi, describeRules(rules)];
    find(".chosen", this.form).textContent = summary.filter(Boolean).join(" · ");
    this.rulesHelp.textContent = choices.rules && t(`table.form.rules-help.${choices.rules}`);
    // The preview is an ornament: if the engine is in trouble, starting the game will say so.
    this.drawPreview().catch(() => {});
    for (const listener of this.listeners) listener(choices);
  }

  private seatAt(strength: number): CPUSeat {
    return cpuSeat(strength, this.setups.levels);
  }

  private strengthField(): HTMLElement {
    const options = STRENGTHS.map((strength) => {
      const seat = this.seatAt(strength);
      const name = seat.strength ? "" : describeSeat(seat);
      return new Option([formatNumber(strength), name].filter(Boolean).join(" · "), String(strength));
    });
    const select = element("select", { class: "field", name: "strength" }, ...options);
    return element("label", { class: "row exact-strength", "data-for": "cpu" }, t("table.form.strength"), select);
  }

  private ruleSetField(): HTMLElement {
    const { ruleSets } = this.setups;
    const usual = ruleSets.includes(config.rules) ? config.rules : ruleSets[0];
    const labels = ruleSets.map((name) => {
      const input = element("input", { type: "radio", name: "rules", value: name, checked: name === usual });
      return element("label", {}, input, t(`table.form.rules.${name}`));
    });
    return element(
      "fieldset",
      { "aria-describedby": this.rulesHelp.id },
      element("legend", {}, t("table.form.rules")),
      element("div", { class: "choices" }, ...labels),
      this.rulesHelp,
    );
  }

  private field(name: string): HTMLInputElement | RadioNodeList | null {
    return this.form.elements.namedItem(name) as HTMLInputElement | RadioNodeList | null;
  }

  private fill(name: string, value: string | number | undefined): void {
    if (name === "level") {
      const level = LEVELS.find((each) => each === Number(value));
      if (level) this.fillStrength(strengthOf({ level }, this.setups.levels));
    } else if (name === "strength") {
      if (isStrength(Number(value))) this.fillStrength(Number(value));
    } else {
      const field = this.field(name);
      if (field && value !== undefined) field.value = String(value);
    }
  }

  /** The level and the strength are one choice, shown twice. Between two levels, neither is marked. */
  private fillStrength(strength: number): void {
    find<HTMLSelectElement>("[name=strength]", this.form).value = String(strength);
    const seat = this.seatAt(strength);
    for (const input of this.form.querySelectorAll<HTMLInputElement>("[name=level]")) {
      input.checked = !seat.strength && Number(input.value) === seat.level;
    }
  }

  private offerHandicaps(size: number, chosen: number): void {
    const select = find<HTMLSelectElement>("[name=handicap]", this.form);
    const counts = [0, ...(this.setups.boards.find((board) => board.size === size)?.handicaps ?? [])];
    if (select.length !== counts.length) {
      const label = (count: number) => (count > 0 ? t("table.form.stones", { count }) : t("table.form.no-handicap"));
      select.replaceChildren(...counts.map((count) => new Option(label(count), String(count))));
    }
    select.value = String(counts.includes(chosen) ? chosen : 0);
  }

  private record(): GameRecord {
    const { size, handicap, rules } = this.choices;
    const komi = this.komiField;
    const record: GameRecord = { format: "hoshi-record", version: 1, game: this.game, actions: [] };
    if (size > 0) Object.assign(record, { size, handicap });
    if (rules && rules !== this.setups.ruleSets[0]) record.rules = rules;
    if (komi.value !== "" && komi.validity.valid) record.komi = komi.valueAsNumber;
    return record;
  }

  private async drawPreview(): Promise<void> {
    const { komi: _, ...record } = this.record();
    const { board, komi } = await ask("position", { record, drawn: "" });
    this.preview.show(board);
    this.komiField.placeholder = formatNumber(komi);
  }
}
