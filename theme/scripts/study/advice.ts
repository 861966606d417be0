/** The network's best moves and territory, and whether a group lives. */
import { type Layer, layerOf, pointOf } from "../board/types";
import { attempt } from "../coach/study";
import { describeLead } from "../coach/words";
import { askApart } from "../engine/apart";
import { ask } from "../engine/client";
import { find } from "../site/dom";
import { t } from "../site/messages";
import { finding, labelMoves, listActions, remark } from "./findings";
import type { Fate, Place } from "./ops";
import type { Change, Session } from "./session";
import type { Surface } from "./surface";
import type { Tabs } from "./tabs";

type Question = "moves" | "territory" | "group";

interface Answer {
  findings: HTMLElement[];
  layer: Layer;
}

/** These leave the position as it is. */
const KEEPS_POSITION: readonly Change[] = ["comment", "restyle", "promote", "triangle", "square", "circle", "cross"];

async function bestMoves(place: Place, signal: AbortSignal): Promise<Answer> {
  const { moves } = await ask("studyMoves", place, { signal });
  if (moves.length === 0) return { findings: [remark(t("refusal.game-over"))], layer: {} };
  return {
    findings: [finding("estimated", t("study.best-moves", { moves: listActions(moves) }))],
    layer: labelMoves(moves, (index) => "ABCD".charAt(index)),
  };
}

async function territory(place: Place, signal: AbortSignal): Promise<Answer> {
  const { lead, black, white } = await ask("studyTerritory", place, { signal });
  return {
    findings: [finding("estimated", describeLead(lead), t("coach.estimate.squares"))],
    layer: { ...layerOf("leaning-black", black), ...layerOf("leaning-white", white) },
  };
}

function describeFate({ first, status, moves }: Fate): HTMLElement {
  const how = moves.length > 0 ? t("study.fate.moves", { count: moves.length, moves: listActions(moves) }) : "";
  return finding("proved", t(`study.fate.${first}.${status}`), how);
}

async function fateOfGroup(place: Place, stones: string[], signal: AbortSignal): Promise<Answer> {
  const request = { ...place, point: stones[0] ?? "" };
  const { fates } = await askApart("studyFates", request, signal);
  const findings = fates.map(describeFate);
  if (fates.length < 2) {
    const { guess } = await ask("studyGuess", request, { signal });
    findings.push(finding("estimated", fates.length === 0 ? t("study.guess.no-proof") : "", t(`study.guess.${guess}`)));
  }
  const keyPoints = fates.flatMap(({ moves }) => moves.map(pointOf));
  return { findings, layer: { ...layerOf("good", keyPoints), ...layerOf("target", stones) } };
}

class Advice {
  private readonly buttons = [...document.querySelectorAll<HTMLElement>("[data-ask]")];
  private readonly findings = find("[data-panel=advice] .study-findings");
  private question: Question | undefined;
  /** A stone of the group that was asked about. */
  private stone: string | undefined;
  private thinking = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly surface: Surface,
  ) {
    for (const control of this.buttons) {
      const question = control.dataset.ask as Question;
      control.addEventListener("click", () => this.choose(question === this.question ? undefined : question));
    }
  }

  /** The question stays, and is answered again for each position. */
  choose(question: Question | undefined): void {
    const wasPicking = this.question === "group";
    this.question = question;
    this.stone = undefined;
    for (const control of this.buttons) control.setAttribute("aria-pressed", String(control.dataset.ask === question));
    if (question === "group") {
      this.surface.setPicker({ prompt: t("study.pick.group"), pick: (point) => this.pick(point) });
    } else if (wasPicking) {
      this.surface.setPicker(undefined);
    }
    this.refresh();
  }

  private pick(point: string): void {
    if (!this.surface.board.stoneAt(point)) return;
    this.stone = point;
    this.surface.setPicker(undefined);
    this.refresh();
  }

  refresh(): void {
    this.thinking.abort();
    this.thinking = new AbortController();
    const answer = this.session.shown?.fault ? undefined : this.ask(this.thinking.signal);
    this.show({ findings: answer ? [remark(t("study.thinking"))] : [], layer: {} });
    if (!answer) return;
    const fail = (text: string): void => this.show({ findings: [remark(text)], layer: {} });
    void attempt(
      answer.then((found) => this.show(found)),
      fail,
    );
  }

  private ask(signal: AbortSignal): Promise<Answer> | undefined {
    const { place, shown } = this.session;
    if (this.question === "moves") return bestMoves(place, signal);
    if (this.question === "territory") return territory(place, signal);
    const group = shown?.board.groups.find(({ stones }) => stones.includes(this.stone ?? ""));
    return group && fateOfGroup(place, group.stones, signal);
  }

  private show({ findings, layer }: Answer): void {
    this.findings.replaceChildren(...findings);
    this.surface.board.setLayer("advice", layer);
  }
}

export function mountAdvice(session: Session, surface: Surface, tabs: Tabs): void {
  const advice = new Advice(session, surface);
  // An estimate must not stay on the board without the words that say what it is.
  tabs.subscribe(() => {
    if (tabs.current !== "advice") advice.choose(undefined);
  });
  session.subscribe((_shown, change) => {
    if (change === "open") advice.choose(undefined);
    else if (!KEEPS_POSITION.includes(change)) advice.refresh();
  });
}
