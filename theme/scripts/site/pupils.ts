import { CHOSEN_KEY, read, sitePrefix } from "./storage";

/** Sent to the window when this page adds, renames or removes a profile. */
export const PROFILES_EVENT = "profiles-changed";

/** Keeps the pupil's name in the header of a shared device. Someone alone loads none of that code. */
export function watchPupils(): void {
  let isShared = false;
  const update = async (): Promise<void> => {
    isShared ||= read(CHOSEN_KEY) !== null;
    if (isShared) await (await import("../pupils/header")).showPupil();
  };
  addEventListener(PROFILES_EVENT, update);
  // Back can restore a page from memory, as the pupil who left it.
  addEventListener("pageshow", ({ persisted }) => persisted && update());
  addEventListener("storage", ({ key }) => key === sitePrefix + CHOSEN_KEY && update());
  void update();
}
