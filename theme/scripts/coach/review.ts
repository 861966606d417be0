/** The review of a game: the graph of the lead, and the costliest moments. */
import { announce } from "../board/announce";
import { colorName } from "../board/words";
import { ask, type Color, type GameRecord } from "../engine/client";
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import type { TableState } from "../table/controller";
import { COLORS, seatsOf, wholeRecord } from "../table/game";
import { playerName } from "../table/words";
import { LeadGraph } from "./graph";
import { explainMoment } from "./moment";
import type { Moment, Review } from "./ops";
import { retryMoment } from "./retry";
import { remember } from "./schedule";
import { attempt, branch, Study } from "./study";

/** The last review, so that closing it by mistake costs no second wait. */
let latest: { request: string; review: Review } | undefined;

class ReviewPanel {
  private readonly graph: LeadGraph;
  private readonly tabs = element("div", { class: "coach-tabs", role: "group", "aria-labelledby": "coach-moments" });
  private readonly card = element("div", { class: "coach-card" });
  private readonly record: GameRecord;
  private activity = new AbortController();

  constructor(
    private readonly study: Study,
    private readonly state: TableState,
    private readonly review: Review,
    learner: Color | undefined,
  ) {
    this.record = state.game.record;
    const line = { leads: review.leads, actions: this.record.actions, movers: state.position.movers };
    this.graph = new LeadGraph(line, (move) => this.jump(move));
    const first = learner ?? review.mistakes[0]?.color ?? "black";
    const heading = element("h3", { id: "coach-moments", tabindex: -1 }, t("coach.review.moments"));
    const top = element("div", { class: "coach-heading" }, heading, ...(learner ? [] : [this.sides(first)]));
    const kept = learner && review.mistakes.filter((moment) => this.keep(moment)).length > 0;
    const note = kept ? [element("p", { class: "coach-note" }, t("coach.review.kept"))] : [];
    study.side.replaceChildren(this.graph.element, top, this.tabs, this.card, ...note, this.graph.table());
    heading.focus({ preventScroll: true });
    this.list(first);
  }

  private sides(first: Color): HTMLElement {
    const labels = COLORS.map((color) => {
      const input = element("input", { type: "radio", name: "coach-side", value: color, checked: color === first });
      input.addEventListener("change", () => this.list(color));
      return element("label", {}, input, colorName(color));
    });
    return element("div", { class: "choices", role: "radiogroup", "aria-labelledby": "coach-moments" }, ...labels);
  }

  private list(color: Color): void {
    const moments = this.review.mistakes.filter((moment) => moment.color === color);
    this.graph.mark(moments.map(({ move }) => move));
    this.tabs.replaceChildren(...moments.map((moment) => this.tab(moment)));
    if (moments[0]) {
      this.explain(moments[0]);
      return;
    }
    this.graph.point(this.review.leads.length - 1);
    this.jump(this.review.leads.length - 1);
    this.tabs.append(element("p", {}, t("coach.review.none")));
    announce(t("coach.review.none"));
  }

  private tab(moment: Moment): HTMLElement {
    const name = element("strong", {}, t("coach.review.move", { move: moment.move }));
    const cost = t("coach.review.lost", { count: Math.round(moment.pointsLost) });
    const tab = element("button", { type: "button", "data-move": moment.move }, name, " ", cost);
    tab.addEventListener("click", () => this.explain(moment));
    return tab;
  }

  /** Ends what the card was doing, and presses the tab of a move. */
  private turnTo(move: number | undefined): AbortSignal {
    this.activity.abort();
    this.activity = new AbortController();
    for (const tab of this.tabs.querySelectorAll("button"))
      tab.setAttribute("aria-pressed", String(tab.dataset.move === String(move)));
    return this.activity.signal;
  }

  private jump(move: number): void {
    this.turnTo(undefined);
    this.card.replaceChildren();
    void this.study.show({ ...this.record, cursor: move });
  }

  private explain(moment: Moment): HTMLElement {
    this.turnTo(moment.move);
    this.graph.point(moment.move);
    const again = button(t("coach.retry.start"), () => this.retry(moment), "button primary coach-again");
    this.card.replaceChildren(explainMoment(this.study, this.record, moment, [again]));
    return again;
  }

  private retry(moment: Moment): void {
    const own = this.review.mistakes.filter(({ color }) => color === moment.color);
    const following = own[(own.indexOf(moment) + 1) % own.length] ?? moment;
    const next = button(t("coach.practice.next"), () => this.explain(following).focus(), "button primary coach-next");
    const signal = this.turnTo(moment.move);
    const onAnswer = (): void => this.explain(moment).focus();
    const onTry = (): void => void this.keep(moment);
    this.card.replaceChildren(retryMoment(this.study, { record: this.record, moment, signal, next, onTry, onAnswer }));
  }

  private keep(moment: Moment): boolean {
    const key = `moment:${this.state.game.id}:${moment.move}:${moment.played[0]}`;
    const { game } = this.state;
    const players = { black: playerName(game, "black"), white: playerName(game, "white") };
    const record = branch(this.record, moment.move - 1);
    return remember(key, { kind: "moment", record, moment, players, played: Date.now() });
  }
}

async function run(study: Study, state: TableState): Promise<void> {
  const humans = seatsOf(state.game, "human");
  const learner = humans.length === 1 ? humans[0] : undefined;
  const { dead, ...record } = wholeRecord(state.game);
  const request = { record, ...(learner && { color: learner }) };
  if (latest?.request !== JSON.stringify(request)) {
    const bar = element("progress", { max: 1, value: 0, "aria-labelledby": "coach-working" });
    const cancel = button(t("coach.review.cancel"), () => study.close(), "button coach-cancel");
    const words = element("p", { id: "coach-working" }, t("coach.review.working"));
    study.side.replaceChildren(element("div", { class: "coach-progress" }, words, bar, cancel));
    cancel.focus();
    announce(t("coach.review.working"));
    void study.show(record);
    const onProgress = (progress: number): void => bar.setAttribute("value", String(progress));
    const review = await ask("review", request, { signal: study.signal, onProgress });
    latest = { request: JSON.stringify(request), review };
  }
  new ReviewPanel(study, state, latest.review, learner);
}

/** Reviews the table's game for the one human who played it here, or else for both sides. */
export function openReview(state: TableState): Study {
  const study = new Study(t("coach.review.title"));
  const start = (): Promise<void> =>
    attempt(run(study, state), (text) => {
      const again = button(t("table.retry"), () => void start(), "button primary");
      study.side.replaceChildren(
        element("div", { class: "coach-progress" }, element("p", { role: "alert" }, text), again),
      );
      again.focus();
    });
  void start();
  return study;
}
