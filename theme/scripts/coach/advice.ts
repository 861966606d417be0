/** The coach during a game against the CPU: hints, the estimate, and teaching mode. */
import { announce } from "../board/announce";
import { layerOf, pointOf } from "../board/types";
import { ask, type Color } from "../engine/client";
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import { read, write } from "../site/storage";
import type { Table } from "../table/addon";
import type { Change, TableState } from "../table/controller";
import { atEnd, seatsOf } from "../table/game";
import { offerTakeBack } from "./blunder";
import { chapterLink } from "./chapters";
import { attempt } from "./study";
import { describeHint, describeLead, describeMarked } from "./words";

/** Teaching mode stops the game for a loss of this many points, or for a smaller one that it can explain. */
const [BLUNDER, EXPLAINED_BLUNDER] = [12, 6];
const TEACHING = "coach:teaching";
const LAYER = "coach";

/** The human's colour, in a game against the CPU that is being played. */
function learnerOf(state: TableState | undefined): Color | undefined {
  return state?.phase === "playing" && seatsOf(state.game, "cpu").length === 1
    ? seatsOf(state.game, "human")[0]
    : undefined;
}

export class Advice {
  private teaching = read(TEACHING) === "on";
  private readonly switches: HTMLInputElement[] = [];
  private readonly hint = button(t("coach.hint"), () => this.consult(this.giveHint), "button coach-hint");
  private readonly estimate = button(
    t("coach.estimate"),
    () => this.consult(this.giveEstimate),
    "button coach-estimate",
  );
  private readonly chapter = element("div");
  private readonly panel: HTMLElement;
  private consulting = new AbortController();

  constructor(private readonly table: Table) {
    this.panel = table.addPanel();
    this.panel.hidden = true;
    const buttons = element("div", { class: "buttons" }, this.hint, this.estimate);
    const attributes = { class: "coach-advice", role: "group", "aria-label": t("coach.title") };
    this.panel.append(element("div", attributes, buttons, this.chapter, this.teachingSwitch()));
    table.subscribe((state, change) => this.update(state, change));
    table.beforeReply((state, signal) => this.checkMove(state, signal));
  }

  /** A checkbox for teaching mode. All of them stay in step. */
  teachingSwitch(): HTMLElement {
    const input = element("input", { type: "checkbox", checked: this.teaching });
    input.addEventListener("change", () => {
      this.teaching = input.checked;
      write(TEACHING, this.teaching ? "on" : null);
      for (const other of this.switches) other.checked = this.teaching;
    });
    this.switches.push(input);
    return element("label", { class: "coach-teaching" }, input, t("coach.teaching"));
  }

  private clear(): void {
    this.consulting.abort();
    this.table.setLayer(LAYER, undefined);
    this.chapter.replaceChildren();
  }

  private update(state: TableState | undefined, change: Change): void {
    const learner = learnerOf(state);
    this.clear();
    this.panel.hidden = !learner;
    if (!state || !learner) return;
    this.hint.setAttribute("aria-disabled", String(state.position.board.toPlay !== learner));
    if (this.teaching && change.type === "play" && change.by !== learner && atEnd(state.game)) this.consult(this.warn);
  }

  private consult(give: (state: TableState, signal: AbortSignal) => Promise<void>): void {
    const { state } = this.table;
    if (!state) return;
    this.clear();
    this.consulting = new AbortController();
    void attempt(give.call(this, state, this.consulting.signal), (text) => this.table.say(text));
  }

  private async warn({ game: { record } }: TableState, signal: AbortSignal): Promise<void> {
    const { groups } = await ask("coachAtari", { record }, { signal });
    if (groups.length === 0) return;
    const endangered = groups.flatMap(({ stones }) => stones);
    this.table.setLayer(LAYER, layerOf("atari", endangered));
    this.table.say(
      groups.map(({ stones, liberty }) => t("coach.atari", { count: stones.length, point: liberty })).join(" "),
    );
  }

  private async giveHint({ game: { record } }: TableState, signal: AbortSignal): Promise<void> {
    if (this.hint.getAttribute("aria-disabled") === "true") return;
    this.table.say(t("coach.thinking"));
    const { moment } = await ask("coachHint", { record }, { signal });
    const point = pointOf(moment.better[0] ?? "");
    // The other gaps in the border would look like more hints.
    if (moment.reason === "open-border") moment.points = [];
    this.table.setLayer(LAYER, { ...layerOf("target", moment.points), ...layerOf("hint", [point]) });
    this.table.say(describeHint(moment));
    announce(describeMarked(moment));
    this.chapter.replaceChildren(chapterLink(record.game, moment.reason));
  }

  private async giveEstimate({ game: { record } }: TableState, signal: AbortSignal): Promise<void> {
    this.table.say(t("coach.thinking"));
    const { lead, black, white } = await ask("coachEstimate", { record }, { signal });
    this.table.setLayer(LAYER, { ...layerOf("leaning-black", black), ...layerOf("leaning-white", white) });
    this.table.say(`${describeLead(lead)} ${t("coach.estimate.squares")}`);
  }

  private async checkMove({ game: { record } }: TableState, signal: AbortSignal): Promise<void> {
    if (!this.teaching) return;
    const check = async (): Promise<void> => {
      const { moment } = await ask("coachJudge", { record }, { signal });
      if (moment.pointsLost < (moment.reason ? EXPLAINED_BLUNDER : BLUNDER)) return;
      if (await offerTakeBack(record, moment, signal)) await this.table.undo();
    };
    await attempt(check(), () => {});
  }
}
