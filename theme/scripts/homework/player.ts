/** A pupil works through homework, one exercise at a time. */
import { activityFor } from "../lesson/activities";
import { outcomeOf } from "../lesson/attempt";
import { Deck } from "../lesson/deck";
import { loadExercise, routeURL } from "../lesson/load";
import { DEED_EVENT } from "../lesson/panel";
import { attemptAt, load } from "../lesson/progress";
import { openPupils } from "../pupils/dialog";
import { currentProfile } from "../pupils/profiles";
import { pupilStone } from "../pupils/stone";
import { button, element, find } from "../site/dom";
import { formatNumber, t } from "../site/messages";
import { PROFILES_EVENT } from "../site/pupils";
import type { Contents, Exercise } from "./exercises";
import { offerHandIn } from "./hand-in-dialog";
import { type Homework, linkTo } from "./link";

export class HomeworkPlayer {
  private readonly exercises: Exercise[];
  private readonly numbers: HTMLButtonElement[];
  private readonly back = find(".step-back");
  private readonly next = find("[data-do=next]");
  private readonly handIn = find("[data-do=hand-in]");
  /** Stands in for Next at the last exercise, since on a phone the other button is out of sight. */
  private readonly finish = find("[data-do=finish]");
  private readonly deck = new Deck(activityFor);
  private index = 0;

  constructor(homework: Homework, contents: Contents) {
    this.exercises = contents.exercises;
    this.numbers = this.exercises.map(({ number }, index) =>
      button(formatNumber(number), () => this.goTo(index), "set-number"),
    );
    find("h1").textContent = contents.title;
    find(".homework-place").after(this.deck.element);
    find(".set-numbers").append(...this.numbers.map((control) => element("li", {}, control)));
    find<HTMLAnchorElement>(".homework-print").href = linkTo("worksheet", homework);

    this.back.addEventListener("click", () => this.goTo(this.index - 1));
    this.next.addEventListener("click", () => this.goTo(this.index + 1));
    for (const control of [this.handIn, this.finish]) {
      control.addEventListener("click", () => offerHandIn(homework, contents));
    }
    find("[data-do=pupils]").addEventListener("click", () => openPupils("switch"));
    for (const event of [DEED_EVENT, PROFILES_EVENT, "storage"]) addEventListener(event, () => this.showProgress());
  }

  /** Starts at the first exercise that is not solved. */
  start(): Promise<void> {
    const progress = load();
    const unsolved = this.exercises.findIndex(({ key }) => !attemptAt(progress, key).solved);
    find(".homework-work").hidden = false;
    return this.show(Math.max(unsolved, 0));
  }

  private async goTo(index: number): Promise<void> {
    await this.show(index);
    const heading = find(".homework-place");
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "nearest" });
  }

  private async show(index: number): Promise<void> {
    const exercise = this.exercises[index];
    if (!exercise) return;
    this.index = index;
    this.showProgress();
    const { route, id, number, topic } = exercise;
    const source = element("a", { href: `${routeURL(route)}#exercise-${encodeURIComponent(id)}` }, topic);
    find(".homework-place").replaceChildren(t("homework.place", { number, total: this.exercises.length }), source);
    await this.deck.show(
      () => loadExercise(route, id),
      () => this.goTo(index),
    );
  }

  private showProgress(): void {
    const progress = load();
    const attempts = this.exercises.map(({ key }) => attemptAt(progress, key));
    for (const [index, control] of this.numbers.entries()) {
      const outcome = outcomeOf(attempts[index]);
      control.classList.toggle("solved", attempts[index]?.solved);
      control.classList.toggle("tried", outcome === "tried");
      control.setAttribute("aria-label", `${formatNumber(index + 1)}: ${t(`class.outcome.${outcome}`)}`);
      if (index === this.index) control.setAttribute("aria-current", "step");
      else control.removeAttribute("aria-current");
    }
    const solved = attempts.filter((attempt) => attempt.solved).length;
    const isComplete = solved === attempts.length;
    const tally = t("course.solved", { solved, count: attempts.length });
    find(".homework-tally").textContent = isComplete ? t("homework.complete") : tally;
    this.back.hidden = this.index === 0;
    const isLast = this.index === attempts.length - 1;
    this.next.hidden = isLast;
    this.finish.hidden = !isLast;
    this.next.classList.toggle("primary", !isComplete && attempts[this.index]?.solved === true);
    for (const control of [this.handIn, this.finish]) control.classList.toggle("primary", isComplete);

    const profile = currentProfile();
    const who = profile.name
      ? [pupilStone(profile), t("homework.not-me", { name: profile.name })]
      : [t("homework.shared")];
    find("[data-do=pupils]").replaceChildren(...who);
  }
}
