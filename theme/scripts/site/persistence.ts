/** Browsers may erase a site's storage: Safari does so after seven days of use without a visit. */
import { button, element } from "./dom";
import { loadMessages, t } from "./messages";
import { read, write } from "./storage";

const ASKED = "device:asked-to-persist";
const DISMISSED = "keep-safe-dismissed";

/** Asks the browser to keep the storage, and reports whether it will. Firefox asks the user, so this is done once. */
async function persist(): Promise<boolean> {
  try {
    if (read(ASKED)) return await navigator.storage.persisted();
    write(ASKED, "yes");
    return await navigator.storage.persist();
  } catch {
    return false; // there is no such API without HTTPS
  }
}

/**
 * Call it once there is something to lose. If the browser makes no promise to keep that,
 * a note after an element says what to do, until it is closed.
 */
export async function protectStorage(what: "progress" | "games", after: Element): Promise<void> {
  const isSafe = (await persist()) || matchMedia("(display-mode: standalone)").matches;
  if (isSafe || read(DISMISSED)) return;
  await loadMessages();
  const dismiss = (): void => {
    write(DISMISSED, "yes");
    note.remove();
  };
  const words = element("p", {}, `${t(`keep-safe.${what}`)} ${t("keep-safe.install")}`);
  const note = element("div", { class: "keep-safe" }, words, button(t("page.close"), dismiss, "button quiet"));
  document.querySelector(".keep-safe")?.remove();
  after.after(note);
}
