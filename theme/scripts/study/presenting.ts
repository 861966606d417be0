/** The projector view: the board as large as the screen allows, with its comment. */
import { find } from "../site/dom";
import { command, onCommand } from "./commands";

const root = document.documentElement;

function present(): void {
  root.classList.add("presenting");
  // Phones may refuse, and the view then fills the window.
  root.requestFullscreen?.().catch(() => {});
  command("forward").focus();
}

function stopPresenting(): void {
  if (!root.classList.contains("presenting")) return;
  root.classList.remove("presenting");
  if (document.fullscreenElement) void document.exitFullscreen();
  find(".table-menu summary").focus();
}

export function mountPresenting(): void {
  onCommand("present", present);
  onCommand("stop-presenting", stopPresenting);
  addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && stopPresenting());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting());
}
