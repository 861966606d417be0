/** The button in the header that shows whose turn it is on a shared device, and opens the list. */
import { element } from "../site/dom";
import { loadMessages, t } from "../site/messages";
import { CHOSEN_KEY, currentSlot, read } from "../site/storage";
import { openPupils } from "./dialog";
import { currentProfile, listProfiles, nameOf, restartPage } from "./profiles";
import { pupilStone } from "./stone";

const switcher = element("button", { type: "button", class: "pupil-switch", "aria-haspopup": "dialog" });
switcher.addEventListener("click", () => openPupils());

/** A site's own header may have no row of tools. */
function place(): void {
  const tools = document.querySelector(".site-tools");
  if (tools) tools.prepend(switcher);
  else document.querySelector(".site-header")?.append(switcher);
}

/** Brings the header up to date. If another tab has switched pupils, this one follows. */
export async function showPupil(): Promise<void> {
  const chosen = read(CHOSEN_KEY) ?? "";
  if (chosen !== currentSlot) {
    restartPage();
    return;
  }
  await loadMessages();
  const profile = currentProfile();
  switcher.replaceChildren(pupilStone(profile), element("bdi", {}, nameOf(profile)));
  switcher.setAttribute("aria-label", t("pupils.switch", { name: nameOf(profile) }));
  if (listProfiles().length < 2) switcher.remove();
  else if (!switcher.isConnected) place();
}
