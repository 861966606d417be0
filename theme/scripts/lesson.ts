/**
 * A page with exercises. To read lesson/, follow one from the page to its verdict:
 *
 * 1. The build leaves a still panel with a script (script.ts). mount.ts brings it to life when it comes into view.
 * 2. panel.ts runs its buttons and shows its feedback, and panel-board.ts its board.
 * 3. What the buttons do depends on the kind: activities.ts lists a class for each, such as problem.ts.
 * 4. progress.ts stores how the attempt went.
 *
 * steps.ts shows a chapter a step at a time. Problems that come as data (sets.ts, packed.ts) or from
 * another page (load.ts) become the same panels, and deck.ts shows those one after another.
 */
import { activityFor } from "./lesson/activities";
import { mount } from "./lesson/mount";
import { practised } from "./lesson/panel";
import { fragmentTarget } from "./lesson/sets";
import { watchSteps } from "./lesson/steps";
import { ignoreSecondTaps } from "./site/double-tap";

const chapter = document.querySelector<HTMLElement>(".chapter");
if (practised() && !location.hash) location.replace(`#exercise-${practised()}`);
if (chapter) watchSteps(chapter);
ignoreSecondTaps();

async function bringToLife(root: HTMLElement): Promise<unknown> {
  return root.matches(".panel") ? mount(root, activityFor) : (await import("./lesson/set-player")).playSet(root);
}

// A panel costs nothing, and the engine is not fetched, until one is about to be seen.
const watcher = new IntersectionObserver(
  (sightings) => {
    for (const { target, isIntersecting } of sightings) {
      const root = target.closest<HTMLElement>(".panel, .problem-set");
      if (!isIntersecting || !root || root.classList.contains("mounted")) continue;
      root.classList.add("mounted");
      // Without its messages a panel stays a diagram with a printed answer.
      bringToLife(root).catch((error: unknown) => {
        root.classList.add("inert");
        reportError(error);
      });
    }
  },
  { rootMargin: "100% 0px" },
);
for (const part of document.querySelectorAll(".panel-task, .panel-side, .problem-set")) watcher.observe(part);

// The browser cannot find a problem of a set by itself.
const linked = fragmentTarget();
if (!chapter && linked?.matches(".problem-set")) linked.scrollIntoView();
