/** Moves the player along the ladder after each game, and shows where they stand: then, and on the form. */
import { opponent } from "../board/types";
import type { Color } from "../engine/client";
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import type { Table } from "../table/addon";
import type { TableState } from "../table/controller";
import type { Choices } from "../table/form";
import { COLORS, type Game, type Seat } from "../table/game";
import type { Setups } from "../table/ops";
import { cpuSeat, describeSeat, STRENGTHS, TOP_STRENGTH } from "../table/strength";
import {
  handicapsOn,
  type Match,
  matchAt,
  matchOf,
  type Place,
  placeAfter,
  RESULTS_TO_MOVE,
  readPlace,
  stepOf,
  writePlace,
} from "./ladder";

function describeMatch({ strength, handicap, color }: Match, levels: number[]): string {
  const level = describeSeat(cpuSeat(strength, levels));
  if (handicap === 0) return t("coach.even.level", { level });
  return t(color === "black" ? "coach.even.take" : "coach.even.give", { level, count: handicap });
}

/** The same players and board, at another step. */
function withMatch(game: Game, match: Match, levels: number[]): Game {
  const played = COLORS.find((side) => game.seats[side].kind === "human") ?? "black";
  const color = match.handicap > 0 ? match.color : played;
  const seats = { [color]: game.seats[played], [opponent(color)]: cpuSeat(match.strength, levels) };
  const { komi, handicap = 0, ...setup } = game.record;
  // Another handicap has another komi.
  const record = handicap === match.handicap ? game.record : { ...setup, handicap: match.handicap };
  return { ...game, record, seats: seats as Record<Color, Seat> };
}

export class Climb {
  /** For the form. */
  readonly element = element("div", { class: "coach-even" });
  private readonly panel: HTMLElement;
  private readonly setups: Setups;
  /** The id of the game on the table, while it is unfinished. */
  private playing: string | undefined;
  /** The next game, if the one on the table has moved the player. */
  private next: Match | undefined;

  constructor(private readonly table: Table) {
    this.setups = table.form.setups;
    this.panel = table.addPanel();
    this.panel.className = "coach-even coach-climb";
    if (!readPlace(table.game)) this.countEarlierGames();
    table.subscribe((state) => this.follow(state));
    table.onRematch((game) => (this.next ? withMatch(game, this.next, this.setups.levels) : game));
  }

  /** Shows the player's place, with a button if the form is set to another game. */
  refresh(choices: Choices): void {
    const place = readPlace(this.table.game);
    this.element.replaceChildren();
    if (!place) return;
    const handicaps = handicapsOn(choices.size, this.setups);
    const match = matchAt(place.step, handicaps);
    this.element.append(this.drawPlace(place, handicaps, ""));
    if (stepOf(choices) === stepOf(match)) return;
    const use = (): void => {
      this.fillForm(match);
      // The button goes, and the focus moves on to Start.
      this.table.form.slot.parentElement?.querySelector<HTMLElement>(".start")?.focus();
    };
    const useButton = button(t("coach.even.use"), use);
    useButton.title = describeMatch(match, this.setups.levels);
    this.element.append(useButton);
  }

  /** Gives a place to someone who has games but has never been on the ladder. */
  private countEarlierGames(): void {
    let place: Place | undefined;
    for (const { game } of this.table.finishedGames().reverse()) {
      if (game.record.game !== this.table.game) continue;
      place = placeAfter(game, this.setups, place) ?? place;
    }
    if (place) writePlace(this.table.game, place);
  }

  private follow(state: TableState | undefined): void {
    const game = state?.game;
    if (game?.outcome && game.id === this.playing) {
      this.count(game);
    } else if (!game?.outcome || game.id !== this.panel.dataset.game) {
      this.panel.replaceChildren();
      this.next = undefined;
    }
    // While a count is being made, even a game that ended long ago has no outcome.
    const beingCounted = state?.phase !== "playing" && !state?.count && !game?.outcome;
    if (!beingCounted) this.playing = game?.outcome ? undefined : game?.id;
  }

  private count(game: Game): void {
    const before = readPlace(this.table.game);
    const handicaps = handicapsOn(game.record.size, this.setups);
    const place = placeAfter(game, this.setups, before);
    if (!place) return;
    writePlace(this.table.game, place);
    const climbed = place.step - (before?.step ?? 1);
    let news = "";
    // Someone who has chosen an easier game and lost is not sent to a harder one.
    const played = matchOf(game, this.setups.levels);
    if (climbed > 0 || (climbed < 0 && played && stepOf(played) > place.step)) {
      news = t(climbed > 0 ? "coach.ladder.up" : "coach.ladder.down");
      this.next = matchAt(place.step, handicaps);
      this.fillForm(this.next);
      this.table.form.remember();
    }
    this.panel.dataset.game = game.id;
    this.panel.replaceChildren(this.drawPlace(place, handicaps, news));
  }

  private fillForm(match: Match): void {
    const { strength, handicap } = match;
    this.table.form.choose(handicap > 0 ? match : { strength, handicap });
  }

  private drawPlace({ step, balance }: Place, handicaps: number[], news: string): HTMLElement {
    const match = matchAt(step, handicaps);
    const rungs = STRENGTHS.map((strength) => element("span", { class: strength <= match.strength ? "reached" : "" }));
    const sentences = [t("coach.ladder.place", { strength: match.strength, top: TOP_STRENGTH })];
    if (match.handicap > 0) sentences.push(describeMatch(match, this.setups.levels));
    const canClimb = stepOf(matchAt(step + 1, handicaps)) > step;
    if (canClimb) sentences.push(t("coach.ladder.wins", { count: RESULTS_TO_MOVE - balance }));
    return element(
      "div",
      { class: "ladder" },
      element("div", { class: "ladder-rungs", "aria-hidden": "true" }, ...rungs),
      element("p", {}, element("strong", {}, news), ` ${sentences.join(" ")}`),
    );
  }
}
