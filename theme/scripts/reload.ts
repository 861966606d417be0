// Under `hoshi serve`: reloads the page after a build, and shows a failed build's errors over it.
import { button, element } from "./site/dom";

interface Status {
  version: string;
  faults: string;
}

let events: EventSource | undefined;
let overlay: HTMLElement | undefined;

function show({ version, faults }: Status): void {
  // The study board is about to leave for the page that it has saved into, and a reload would keep it here.
  if ("saving" in document.documentElement.dataset) return;
  overlay?.remove();
  if (version !== document.documentElement.dataset.build) {
    location.reload();
  } else if (faults) {
    const close = button("×", () => overlay?.remove(), "button quiet");
    overlay = element("div", { class: "build-faults card", role: "alert", lang: "en", dir: "ltr" }, close);
    overlay.append(element("pre", { tabindex: 0 }, faults));
    document.body.append(overlay);
  }
}

/** A browser has only six connections to a host, so a hidden tab gives up its own. */
function follow(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/_hoshi/events");
  events.onmessage = ({ data }) => show(JSON.parse(data));
}

document.addEventListener("visibilitychange", follow);
follow();
