/** Takes a learner through a problem set: one problem at a time, with progress and a list of them all. */
import { announce } from "../board/announce";
import { startEngine } from "../engine/client";
import { type Homework, linkTo } from "../homework/link";
import { config } from "../site/config";
import { button, element, find } from "../site/dom";
import { formatNumber, loadMessages, t } from "../site/messages";
import { activityFor } from "./activities";
import { Deck, focusTask } from "./deck";
import { DEED_EVENT, SOLVED_EVENT } from "./panel";
import { currentRoute, exerciseKey, isSolved, load, type Progress } from "./progress";
import { fragment, type ProblemSet, setOf } from "./sets";

/** How many numbers the list shows at a time. */
const LIST_PAGE = 50;

function arrow(direction: "back" | "forward", label: string, onClick: () => void): HTMLButtonElement {
  const made = button("", onClick, `button quiet set-arrow ${direction}`);
  made.setAttribute("aria-label", label);
  return made;
}

class SetPlayer {
  private readonly route = currentRoute();
  private readonly deck = new Deck(activityFor);
  private readonly back = arrow("back", t("set.previous"), () => this.step(-1));
  private readonly forward = arrow("forward", t("set.next"), () => this.step(1));
  private readonly counter = button("", () => this.toggleList(), "button quiet set-counter");
  private readonly tally = element("p", { class: "set-tally" });
  private readonly list = element("div", { class: "set-list", hidden: true });
  private readonly bar = element("div", { class: "set-bar" }, this.back, this.counter, this.forward, this.tally);
  private place = 0;

  constructor(private readonly set: ProblemSet) {
    this.counter.setAttribute("aria-expanded", "false");
    set.block.append(this.bar, this.list, this.deck.element);
    if (config.pages.worksheet) {
      const homework: Homework = {
        id: "",
        title: "",
        tasks: [{ kind: "set", route: this.route, set: set.id, range: undefined }],
      };
      const link = element("a", { href: linkTo("worksheet", homework) }, t("worksheet.open"));
      set.block.append(element("p", { class: "worksheet-link" }, link));
    }
    set.block.addEventListener(DEED_EVENT, () => this.showProgress());
    set.block.addEventListener(SOLVED_EVENT, (event) => this.offerNext(event.target as HTMLElement));
    addEventListener("storage", () => this.showProgress());
    addEventListener("hashchange", () => this.linked() >= 0 && this.open(this.linked()));
  }

  async start(): Promise<void> {
    await this.open(this.linked() >= 0 ? this.linked() : this.resumePlace(load()));
  }

  /** The place of the problem that the address names, or -1. */
  private linked(): number {
    return this.set.ids.indexOf(fragment().replace(/^exercise-/, ""));
  }

  /** The first problem that is not solved, from the one that was last worked on. */
  private resumePlace(progress: Progress): number {
    let [latest, latestTime] = [0, 0];
    for (const [place, id] of this.set.ids.entries()) {
      const known = progress.exercises.get(exerciseKey(this.route, id));
      const time = Math.max(known?.solved ?? 0, known?.misses.at(-1) ?? 0);
      if (time > latestTime) [latest, latestTime] = [place, time];
    }
    return this.unsolvedFrom(latest, progress) ?? 0;
  }

  /** Looks from a place to the end, and then from the start. */
  private unsolvedFrom(start: number, progress: Progress): number | undefined {
    const { ids } = this.set;
    for (let ahead = 0; ahead < ids.length; ahead++) {
      const place = (start + ahead) % ids.length;
      if (!isSolved(progress, this.route, ids[place] ?? "")) return place;
    }
    return undefined;
  }

  private async open(place: number): Promise<HTMLElement | undefined> {
    const last = this.set.ids.length - 1;
    this.place = place;
    this.counter.textContent = t("set.counter", { number: place + 1, total: last + 1 });
    this.back.setAttribute("aria-disabled", String(place === 0));
    this.forward.setAttribute("aria-disabled", String(place === last));
    this.showProgress();
    const panel = await this.deck.show(
      () => this.set.panel(place),
      () => this.go(place),
    );
    // Its failure is met, and shown, when that problem is opened.
    if (place < last) this.set.fetch(place + 1).catch(() => {});
    return panel;
  }

  /** Opens a problem that the learner has asked for. The address follows, so that it can be kept or passed on. */
  private async go(place: number, keepFocus = false): Promise<void> {
    history.replaceState(history.state, "", `#exercise-${encodeURIComponent(this.set.ids[place] ?? "")}`);
    const panel = await this.open(place);
    if (!panel) return;
    announce(this.counter.textContent ?? "");
    if (keepFocus) for (const line of find(".panel-task", panel).children) announce(line.textContent ?? "");
    else focusTask(panel);
    this.bar.scrollIntoView({ block: "nearest" });
  }

  private step(by: number): void {
    if (this.set.ids[this.place + by] !== undefined) this.go(this.place + by, true);
  }

  private offerNext(panel: HTMLElement): void {
    const place = this.unsolvedFrom(this.place, load());
    panel.querySelector(".deck-next")?.remove();
    if (place === undefined) {
      find(".panel-verdict", panel).append(element("p", {}, element("strong", {}, t("set.complete"))));
      announce(t("set.complete"));
      return;
    }
    const next = button(t("set.next"), () => this.go(place), "button primary deck-next");
    find(".panel-buttons", panel).prepend(next);
    next.focus();
  }

  private showProgress(): void {
    const progress = load();
    const { ids } = this.set;
    const solved = ids.filter((id) => isSolved(progress, this.route, id)).length;
    this.tally.textContent = t("set.solved", { count: solved });
    this.bar.style.setProperty("--solved", String(solved / ids.length));
    this.bar.classList.toggle("solved", isSolved(progress, this.route, ids[this.place] ?? ""));
    if (!this.list.hidden) this.fillList(this.place - (this.place % LIST_PAGE), progress);
  }

  private toggleList(): void {
    this.list.hidden = !this.list.hidden;
    this.counter.setAttribute("aria-expanded", String(!this.list.hidden));
    this.showProgress();
  }

  private fillList(first: number, progress: Progress): void {
    const numbers = element("ol", { class: "set-numbers", start: first + 1 });
    this.fillNumbers(numbers, first, progress);
    this.list.replaceChildren(numbers);
    const total = this.set.ids.length;
    if (total <= LIST_PAGE) return;
    const ranges = element("select", { class: "field", "aria-label": t("set.range") });
    for (let from = 0; from < total; from += LIST_PAGE) {
      const label = `${formatNumber(from + 1)}–${formatNumber(Math.min(from + LIST_PAGE, total))}`;
      ranges.append(element("option", { value: from, selected: from === first }, label));
    }
    ranges.addEventListener("change", () => this.fillNumbers(numbers, Number(ranges.value), load()));
    this.list.prepend(ranges);
  }

  private fillNumbers(numbers: HTMLElement, first: number, progress: Progress): void {
    const items = this.set.ids.slice(first, first + LIST_PAGE).map((id, offset) => {
      const place = first + offset;
      const known = progress.exercises.get(exerciseKey(this.route, id));
      const status = known?.solved ? "solved" : known ? "tried" : "new";
      const choose = (): void => {
        this.toggleList();
        this.go(place);
      };
      const opener = button(String(place + 1), choose, `set-number ${status}`);
      opener.setAttribute("aria-label", t(`set.number.${status}`, { number: String(place + 1) }));
      if (place === this.place) opener.setAttribute("aria-current", "true");
      return element("li", {}, opener);
    });
    numbers.replaceChildren(...items);
  }
}

/** Brings a `problems` block to life. */
export async function playSet(block: HTMLElement): Promise<void> {
  startEngine();
  await loadMessages();
  await new SetPlayer(setOf(block)).start();
}
