/** Brings each `game` and `sequence` block to life. If the messages cannot be loaded, the still diagrams stay. */
import { loadMessages } from "./site/messages";
import { Viewer } from "./viewer/viewer";

const figures = document.querySelectorAll<HTMLElement>("figure.viewer");
void loadMessages().then(
  () => {
    for (const figure of figures) new Viewer(figure);
  },
  () => {
    for (const figure of figures) figure.classList.add("inert");
  },
);
