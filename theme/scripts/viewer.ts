/** Brings each `game` and `sequence` block to life. If the messages cannot be loaded, the still diagrams stay. */
import { loadMessages } from "./site/messages";
import { Viewer } from "./viewer/viewer";

void loadMessages().then(() => {
  for (const figure of document.querySelectorAll<HTMLElement>("figure.viewer")) new Viewer(figure);
});
