import { activityFor } from "./lesson/activities";
import { mount } from "./lesson/mount";
import { practised } from "./lesson/panel";
import { fragmentTarget } from "./lesson/sets";
import { watchSteps } from "./lesson/steps";

const chapter = document.querySelector<HTMLElement>(".chapter");
if (practised() && !location.hash) location.replace(`#exercise-${practised()}`);
if (chapter) watchSteps(chapter);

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
