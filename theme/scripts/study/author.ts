/** The author's panel: it proves the exercise at each change, and hands it on as Markdown. */
import { layerOf } from "../board/types";
import { askApart } from "../engine/apart";
import { EngineUnavailable, Refused } from "../engine/client";
import { describeFault } from "../files/files";
import { button, copyField, element, find } from "../site/dom";
import { t } from "../site/messages";
import { command, enable, onCommand } from "./commands";
import { finding, nameAction, remark } from "./findings";
import { describeGoal, GoalControls, partsOf } from "./goal";
import { mountSaving } from "./lesson-file";
import type { Report } from "./ops";
import type { Change, Session } from "./session";
import type { Surface } from "./surface";
import type { Tabs } from "./tabs";
import { describeReply, describeReport, reportLayer } from "./verdict";

/** After these, a proof that is under way is of no more use. Any other change waits for it. */
const CANCELS_PROOF: readonly Change[] = ["open", "undo", "black", "white", "erase", "flip", "turn", "goal"];
/** These leave what is shown true. */
const KEEPS_VERDICT: readonly Change[] = [
  "comment",
  "restyle",
  "triangle",
  "square",
  "circle",
  "cross",
  "letter",
  "number",
  "arrow",
];
/** How long the author may pause between stones before the solver starts, in milliseconds. */
const DRAWING_PAUSE = 200;

/** The setting of the block that the comment on show becomes. */
function commentSetting({ kind }: Report, isAtStart: boolean): string {
  if (!isAtStart) return "why";
  return kind === "board" || kind === "sequence" ? "caption" : "prompt";
}

class Author {
  private readonly findings = find("[data-panel=exercise] .study-findings");
  private readonly suggestion = find(".study-suggestion");
  private readonly refutations = find(".study-refutations");
  private readonly markdown = find<HTMLTextAreaElement>(".study-markdown textarea");
  private readonly goal: GoalControls;
  private proving = new AbortController();
  private suggesting = new AbortController();
  /** The report on the study as it now is. */
  private latest: Promise<Report | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly session: Session,
    private readonly surface: Surface,
    private readonly tabs: Tabs,
  ) {
    this.goal = new GoalControls(session, surface);
    session.subscribe((_shown, change) => this.update(change));
    tabs.subscribe(() => this.update("open"));
    onCommand("copy", () => this.withSoundReport((report) => this.copy(report)));
    onCommand("try", () => this.withSoundReport((report) => this.tryOut(report)));
    mountSaving(session, (save) => this.withSoundReport(save));
  }

  /** Waits for the proof, so that nothing leaves the page unchecked. */
  private async withSoundReport(use: (report: Report) => Promise<void>): Promise<void> {
    await this.session.settled();
    // The author may change the study while a proof is awaited.
    let awaited: typeof this.latest | undefined;
    let report: Report | undefined;
    while (awaited !== this.latest) {
      awaited = this.latest;
      report = await awaited;
    }
    if (report && !report.flaw) await use(report);
  }

  private update(change: Change): void {
    const isOpen = this.tabs.current === "exercise";
    if (!isOpen || CANCELS_PROOF.includes(change)) {
      this.proving.abort();
      this.proving = new AbortController();
    }
    if (!isOpen || !KEEPS_VERDICT.includes(change)) this.clear();
    this.highlightTarget(isOpen);
    if (!isOpen || !this.session.shown) return;
    const isDrawing = CANCELS_PROOF.includes(change) && change !== "open";
    this.queueProof(isDrawing ? DRAWING_PAUSE : 0);
  }

  /** Proves the study once the proof before has ended, unless a later change has asked again by then. */
  private queueProof(pause: number): void {
    const { signal } = this.proving;
    const isLatest = (): boolean => task === this.latest;
    const task: typeof this.latest = this.latest.then(async () => {
      if (isLatest()) await new Promise((resolve) => setTimeout(resolve, pause));
      if (!isLatest()) return undefined;
      const report = await this.prove(signal);
      if (report && isLatest()) this.show(report);
      return report;
    });
    this.latest = task;
  }

  private clear(): void {
    this.suggesting.abort();
    this.suggestion.replaceChildren();
    this.refutations.hidden = true;
    this.surface.board.setLayer("proof", undefined);
    this.findings.dataset.shown = "";
    this.findings.replaceChildren(remark(t(this.session.shown?.settings.goal ? "study.thinking" : "study.no-goal")));
  }

  private highlightTarget(isOpen: boolean): void {
    const { settings, board } = this.session.shown ?? {};
    const named = partsOf(settings?.goal).points.map((point) => point.toLowerCase());
    const groups = board?.groups.filter(({ stones }) => stones.some((stone) => named.includes(stone.toLowerCase())));
    const stones = isOpen ? groups?.flatMap((group) => group.stones) : undefined;
    this.surface.board.setLayer("target", stones && layerOf("target", stones));
  }

  private async prove(signal: AbortSignal): Promise<Report | undefined> {
    const { place, work } = this.session;
    try {
      return await askApart("studyProve", { ...place, block: work.origin?.block ?? "" }, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof Refused || error instanceof EngineUnavailable)) throw error;
      this.findings.replaceChildren(
        finding("unsound", error instanceof Refused ? describeFault(error.fault) : t("study.failed")),
      );
      return undefined;
    }
  }

  private show(report: Report): void {
    const { at, start, settings } = this.session.shown ?? {};
    const isAtStart = at === start;
    const findings = describeReport(report, isAtStart, Boolean(settings?.result));
    const words = findings.map(({ textContent }) => textContent).join();
    // A screen reader would say the same words again at each letter of a comment.
    if (words !== this.findings.dataset.shown) this.findings.replaceChildren(...findings);
    this.findings.dataset.shown = words;
    this.surface.board.setLayer("proof", reportLayer(report, isAtStart));
    this.markdown.value = report.block;
    this.markdown.rows = Math.min(report.block.split("\n").length, 24);
    find(".study-text-label").textContent = t(`study.text.${commentSetting(report, isAtStart)}`);
    for (const name of ["copy", "save"]) enable(name, !report.flaw);
    enable("try", report.trial !== undefined);
    command("try").hidden = !settings?.goal;
    this.listRefutations(report.flaw ? [] : (report.tries?.failures ?? []));
    if (report.kind === "board" && !this.suggestion.hasChildNodes()) void this.suggest();
  }

  private listRefutations(lines: string[][]): void {
    const items = lines.map(([move = "", ...reply]) => {
      const play = (): void => {
        this.surface.board.focus();
        void this.session.edit({ type: "play", action: move });
      };
      return element("li", {}, button(nameAction(move), play), describeReply(reply));
    });
    find("summary", this.refutations).textContent = t("study.refutations", { count: lines.length });
    find("ul", this.refutations).replaceChildren(...items);
    this.refutations.hidden = lines.length === 0;
  }

  private async suggest(): Promise<void> {
    this.suggesting.abort();
    this.suggesting = new AbortController();
    // It is only an offer, so nothing is said if it fails.
    const { goal } = await askApart("studySuggest", this.session.place, this.suggesting.signal).catch(() => ({
      goal: "",
    }));
    if (!goal) return;
    const accept = (): void => {
      command("choose-group").focus();
      void this.goal.change({ goal });
    };
    const offer = remark(t("study.goal.suggested", { task: describeGoal(goal) }));
    this.suggestion.replaceChildren(offer, button(t("study.goal.accept"), accept, "button primary"));
  }

  private async copy({ block }: Report): Promise<void> {
    find<HTMLDetailsElement>(".study-markdown").open = true;
    this.markdown.value = `${block}\n`;
    const isCopied = await copyField(this.markdown);
    if (isCopied) command("copy").focus();
    find(".study-outcome").textContent = t(isCopied ? "study.copied" : "study.copy-yourself");
  }

  private async tryOut(report: Report): Promise<void> {
    const { openTrial } = await import("./trial");
    await openTrial(report, describeGoal(this.session.shown?.settings.goal ?? ""));
  }
}

export function mountAuthor(session: Session, surface: Surface, tabs: Tabs): void {
  new Author(session, surface, tabs);
  session.subscribe((_shown, change) => {
    find(".study-outcome").textContent = "";
    if (change === "open" && session.work.origin) tabs.choose("exercise");
  });
}
