/** Shows a chapter one step at a time. The address's fragment says which, so links and Back work. */
import { find } from "../site/dom";
import { protectStorage } from "../site/persistence";
import { SOLVED_EVENT } from "./panel";
import { currentRoute, isSolved, load, recordStep } from "./progress";
import { exercisesIn, fragmentTarget } from "./sets";

function anchorOf(step: HTMLElement | undefined): string {
  return step?.querySelector("h2")?.id ?? "";
}

/** Scrolls a row of steps that is too long for the screen, and not the page. */
function centerInRow(dot: HTMLElement | undefined): void {
  const row = dot?.closest("ol");
  if (dot && row) row.scrollLeft = dot.offsetLeft + (dot.offsetWidth - row.clientWidth) / 2;
}

export function watchSteps(chapter: HTMLElement): void {
  const steps = [...chapter.querySelectorAll<HTMLElement>(".steps > section")];
  const dots = [...chapter.querySelectorAll<HTMLElement>(".step-dots a")];
  const back = find<HTMLAnchorElement>(".step-back", chapter);
  const next = find<HTMLAnchorElement>(".step-next", chapter);
  const onward = find(".chapter-next", chapter);
  const route = currentRoute();
  let index = 0;

  /** Marks what is solved. Nothing is locked: Next only stands out once the step is done. */
  const showProgress = (): void => {
    const progress = load();
    const isDone = (step: HTMLElement): boolean => exercisesIn(step).every(({ id }) => isSolved(progress, route, id));
    for (const [i, step] of steps.entries()) {
      dots[i]?.classList.toggle("task", exercisesIn(step).length > 0);
      dots[i]?.classList.toggle("done", exercisesIn(step).length > 0 && isDone(step));
    }
    for (const link of [next, onward]) link.classList.toggle("primary", isDone(steps[index] ?? chapter));
    const hasSolved = chapter.querySelector(".step-dots .done") !== null;
    if (hasSolved && !onward.hidden) void protectStorage("progress", onward.parentElement ?? onward);
  };

  const showStep = (): void => {
    const target = fragmentTarget();
    const named = steps.findIndex((step) => step.contains(target));
    if (named >= 0 || !location.hash) index = Math.max(named, 0);
    const isLast = index >= steps.length - 1;
    for (const [i, step] of steps.entries()) {
      step.classList.toggle("current", i === index);
      if (i === index) dots[i]?.setAttribute("aria-current", "step");
      else dots[i]?.removeAttribute("aria-current");
    }
    centerInRow(dots[index]);
    chapter.dataset.step = index === 0 ? "first" : "later";
    back.href = `#${anchorOf(steps[index - 1])}`;
    next.href = `#${anchorOf(steps[index + 1])}`;
    back.hidden = index === 0;
    next.hidden = isLast;
    onward.hidden = !isLast;
    chapter.toggleAttribute("data-last-step", isLast);
    recordStep(route, anchorOf(steps[index]), isLast);
    showProgress();
  };

  addEventListener("hashchange", () => {
    const before = index;
    showStep();
    const arrived = fragmentTarget();
    if (index === before || !arrived) return;
    // The browser could neither scroll to it nor focus it while it was hidden.
    const start = arrived.matches(".panel") ? find(".panel-task", arrived) : arrived;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
    start.scrollIntoView();
  });
  addEventListener("storage", showProgress);
  chapter.addEventListener(SOLVED_EVENT, () => {
    showProgress();
    if (steps[index]?.querySelectorAll(".block").length === 1) next.parentElement?.scrollIntoView({ block: "nearest" });
  });
  showStep();
}
