// This runs inside each page before its first paint, so it must stay tiny.
import { config } from "./site/config";
import { read } from "./site/storage";

const root = document.documentElement;
root.classList.add("js");
if (!self.CompressionStream || !self.WebAssembly) root.classList.add("outdated");
root.dataset.light = read("light") ?? "system";

// Only the site's root follows the chosen language, and not when reached from the site itself.
const chosen = config.languages.find(({ tag }) => tag === read("language"));
const fromInside = document.referrer.startsWith(location.origin + config.base);
if (chosen && chosen.root !== config.base && location.pathname === config.base && !fromInside) {
  location.replace(chosen.root + location.search + location.hash);
}

// Opened as a file, a page finds none of its style sheets and scripts.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    const notice = document.createElement("main");
    notice.textContent = config.fromDisk;
    notice.style.cssText = "max-width:32em;margin:20vh auto;padding:1em;font:1.2em/1.6 system-ui";
    document.body.replaceChildren(notice);
  });
}
