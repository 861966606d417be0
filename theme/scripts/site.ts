import { watchCoordinates } from "./site/coordinates";
import { watchLanguages } from "./site/languages";
import { currentLight, setLight } from "./site/light";
import { keepOffline } from "./site/offline";
import { watchPupils } from "./site/pupils";

const lightSwitch = document.querySelector("[data-light-switch]");
const systemNight = matchMedia("(prefers-color-scheme: dark)");
const isNight = (): boolean => (currentLight() === "system" ? systemNight.matches : currentLight() === "night");
const showLight = (): void => lightSwitch?.setAttribute("aria-pressed", String(isNight()));

lightSwitch?.addEventListener("click", () => {
  const night = !isNight();
  // Switching back to the system's light follows the system again.
  setLight(night === systemNight.matches ? "system" : night ? "night" : "day");
});
new MutationObserver(showLight).observe(document.documentElement, { attributeFilter: ["data-light"] });
systemNight.addEventListener("change", showLight);
showLight();

document.querySelector("[data-search]")?.addEventListener("click", async () => {
  (await import("./search/dialog")).openSearch();
});

for (const term of document.querySelectorAll<HTMLAnchorElement>("a.term")) {
  term.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    try {
      await (await import("./site/definition")).explain(term);
    } catch {
      location.assign(term.href);
    }
  });
}

// Search engines want full addresses here, and a site whose baseURL is a bare path has none until now.
for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=canonical], link[hreflang]")) {
  link.setAttribute("href", link.href);
}

watchLanguages();
watchCoordinates();
watchPupils();
keepOffline();
