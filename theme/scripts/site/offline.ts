import { config } from "./config";

/** The page's own loading comes first. */
const delay = 1500;

async function register(): Promise<void> {
  if (document.documentElement.dataset.build) {
    // Under `hoshi serve`, a copy kept from a built site at this address would hide the author's changes.
    const kept = await navigator.serviceWorker.getRegistration(config.base);
    if (kept?.scope === location.origin + config.base) await kept.unregister();
    return;
  }
  const registration = await navigator.serviceWorker.register(`${config.base}sw.js`, { updateViaCache: "none" });
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  worker?.postMessage({ keep: config.lang });
  await registration.update();
}

/** Asks the service worker to keep this language's pages for use without a network. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  // Being offline or refused storage only means that nothing new is kept.
  addEventListener("load", () => setTimeout(() => register().catch(() => {}), delay));
}
