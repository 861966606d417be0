/** Opens the homework in the page's address. The pages for doing it and for printing it both start here. */
import { button, element, find } from "../site/dom";
import { loadMessages, t } from "../site/messages";
import { type Contents, findContents } from "./exercises";
import { type Homework, readHomework } from "./link";

/** Puts sentences and buttons in the page's place for notices. */
export function showNotices(...notices: (Node | string)[]): void {
  find(".class-notices").replaceChildren(...notices.map((notice) => element("p", {}, notice)));
}

export function showNetworkFault(): void {
  showNotices(
    t("homework.no-network"),
    button(t("lesson.try-again"), () => location.reload()),
  );
}

/** Resolves with undefined if there is nothing to show, and the page then says why. */
export async function openHomework(): Promise<{ homework: Homework; contents: Contents } | undefined> {
  addEventListener("hashchange", ({ oldURL }) => {
    if (location.hash.includes("=")) location.reload();
    else history.replaceState(null, "", oldURL); // a link within the page must not lose the homework
  });
  await loadMessages();
  const homework = readHomework(location.hash);
  if (typeof homework === "string") {
    showNotices(t(location.hash ? `homework.link.${homework}` : "homework.link.none"));
    return undefined;
  }
  let contents: Contents;
  try {
    contents = await findContents(homework);
  } catch {
    showNetworkFault();
    return undefined;
  }
  showNotices(...contents.notices);
  document.title = contents.title;
  return contents.exercises.length > 0 ? { homework, contents } : undefined;
}
