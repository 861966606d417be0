import { mount } from "./lesson/mount";
import { practised } from "./lesson/panel";
import { watchSteps } from "./lesson/steps";

const chapter = document.querySelector<HTMLElement>(".chapter");
if (practised() && !location.hash) location.replace(`#exercise-${practised()}`);
if (chapter) watchSteps(chapter);

// A panel costs nothing, and the engine is not fetched, until one is about to be seen.
const watcher = new IntersectionObserver(
  (sightings) => {
    for (const { target, isIntersecting } of sightings) {
      const root = target.closest<HTMLElement>(".panel");
      if (!isIntersecting || !root || root.classList.contains("mounted")) continue;
      root.classList.add("mounted");
      // Without its messages a panel stays a diagram with a printed answer.
      mount(root).catch((error: unknown) => {
        root.classList.add("inert");
        reportError(error);
      });
    }
  },
  { rootMargin: "100% 0px" },
);
for (const part of document.querySelectorAll(".panel-task, .panel-side")) watcher.observe(part);
