/** The controls with which an author sets an exercise's goal. */
import { attempt } from "../coach/study";
import { ask } from "../engine/client";
import type { Goal } from "../lesson/script";
import { button, find } from "../site/dom";
import { t } from "../site/messages";
import { command, onCommand } from "./commands";
import type { GoalSettings, Shown } from "./ops";
import type { Session } from "./session";
import type { Surface } from "./surface";

type Kind = Goal["kind"];

const MOST_WITHIN = 200;
const isPaired = (kind: string): boolean => kind === "connect" || kind === "cut";
const isLifeAndDeath = (kind: string): boolean => kind === "kill" || kind === "live";

/** Splits a goal such as "kill A2". */
export function partsOf(goal = ""): { kind: Kind; points: string[] } {
  const [kind = "", ...points] = goal.split(" ").filter((word) => word.toLowerCase() !== "and");
  return { kind: kind.toLowerCase() as Kind, points };
}

/** The task that a learner is given if the author writes none. */
export function describeGoal(goal: string): string {
  const { kind, points } = partsOf(goal);
  return t(`lesson.goal.${kind}`, { point: points[0] ?? "", other: points[1] ?? "" });
}

export class GoalControls {
  private readonly kind = find<HTMLSelectElement>("[name=kind]");
  private readonly result = find<HTMLSelectElement>("[name=result]");
  private readonly within = find<HTMLInputElement>("[name=within]");
  private readonly byAtari = find<HTMLInputElement>("[name=by]");
  private settings: GoalSettings = {};

  constructor(
    private readonly session: Session,
    private readonly surface: Surface,
  ) {
    onCommand("choose-group", () =>
      this.chooseStones(this.settings.goal ? partsOf(this.settings.goal).kind : undefined),
    );
    onCommand("remove-goal", () => this.change({ goal: "" }).then(() => command("choose-group").focus()));
    this.kind.addEventListener("change", () => this.changeKind(this.kind.value as Kind));
    this.result.addEventListener("change", () => this.change({ result: this.result.value }));
    this.byAtari.addEventListener("change", () => this.change({ by: this.byAtari.checked ? "atari" : "" }));
    this.within.addEventListener("change", () => {
      const moves = Math.min(Math.floor(this.within.valueAsNumber), MOST_WITHIN);
      void this.change({ within: moves > 0 ? String(moves) : "" });
    });
    session.subscribe((shown) => this.show(shown));
  }

  /** Changes some settings, and drops those that the goal then has no use for. */
  change(changed: GoalSettings): Promise<void> {
    const settings = { ...this.settings, ...changed };
    const { kind } = partsOf(settings.goal);
    const unused: GoalSettings = isLifeAndDeath(kind) ? { liberties: "" } : { result: "", region: "" };
    if (kind !== "capture") unused.by = "";
    // Stones that were still being asked for belonged to the goal before.
    this.surface.setPicker(undefined);
    return this.session.edit({ type: "goal", settings: { ...settings, ...unused } });
  }

  private changeKind(kind: Kind): void {
    const { points } = partsOf(this.settings.goal);
    const named = points.slice(0, isPaired(kind) ? 2 : 1);
    void this.change({ goal: [kind, ...named].join(" ") });
    if (isPaired(kind) && named.length < 2) void this.chooseStones(kind, named);
  }

  /** Asks for the stones that a kind of goal still lacks. Without a kind, Hoshi suggests one for the group. */
  private async chooseStones(kind: Kind | undefined, chosen: string[] = []): Promise<void> {
    const { session, surface } = this;
    await session.step(() => session.shown?.start);
    const pick = (point: string): void => {
      if (!surface.board.stoneAt(point)) return;
      surface.setPicker(undefined);
      if (!kind) void attempt(this.suggestFor(point), (text) => surface.say(text));
      else if (isPaired(kind) && chosen.length === 0) void this.chooseStones(kind, [point]);
      else void this.change({ goal: [kind, ...chosen, point].join(" ") });
    };
    surface.setPicker({ prompt: t(chosen.length > 0 ? "study.pick.other" : "study.pick.group"), pick });
    // The arrow keys of a closed list change it at each step, so they must not lose the list.
    if (document.activeElement !== this.kind) surface.board.focus();
  }

  private async suggestFor(point: string): Promise<void> {
    const { goal = "" } = await ask("studySuggest", { ...this.session.place, point });
    await this.change({ goal });
    this.surface.say(describeGoal(goal));
  }

  private show({ settings, board }: Shown): void {
    this.settings = settings;
    const { kind, points } = partsOf(settings.goal);
    for (const part of document.querySelectorAll<HTMLElement>(".with-goal")) part.hidden = !settings.goal;
    command("choose-group").textContent = t(points.length > 0 ? "study.goal.group" : "study.goal.choose", {
      points: points.join(t("list.separator")),
    });
    this.kind.value = kind;
    this.result.value = settings.result?.toLowerCase() ?? "";
    this.within.value = settings.within ?? "";
    this.byAtari.checked = Boolean(settings.by);
    find("[data-for=result]").hidden = !isLifeAndDeath(kind);
    find("[data-for=by]").hidden = kind !== "capture";
    // No position may come back in a game with flips, so it has no ko fights.
    find<HTMLOptionElement>("[value=ko]", this.result).disabled = board.flips !== undefined;
    this.showLimits(settings);
  }

  /** The solver needs neither of these, so they can only be removed. */
  private showLimits(settings: GoalSettings): void {
    const buttons = (["region", "liberties"] as const).flatMap((key) => {
      const remove = (): Promise<void> => this.change({ [key]: "" }).then(() => this.kind.focus());
      return settings[key] ? button(t("study.goal.remove-limit", { setting: `${key}: ${settings[key]}` }), remove) : [];
    });
    find(".study-limits").replaceChildren(...buttons);
  }
}
