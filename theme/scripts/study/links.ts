/** The addresses that open something on the study board. Other pages use this file, so it stays small. */
import { config } from "../site/config";
import { element } from "../site/dom";
import { t } from "../site/messages";
import type { RecordSource } from "./ops";

/**
 * What the fragment holds: `v1` is a shared study, packed; `sgf` a diagram from the build, with its node `at`;
 * `record` a RecordSource as JSON; and `game` with `size` an empty board.
 */
export type Fragment = Partial<Record<"v1" | "sgf" | "at" | "record" | "game" | "size", string>>;

/** Returns "" if the site has no study board. */
export function studyURL(fragment: Fragment): string {
  const page = config.pages.study;
  return page ? `${page}#${new URLSearchParams(fragment)}` : "";
}

/** Returns a link that opens whatever `source` gives at that moment, or nothing if the site has no study board. */
export function studyLink(source: () => RecordSource | undefined, className: string): HTMLAnchorElement | undefined {
  if (!config.pages.study) return undefined;
  const link = element(
    "a",
    { class: className, href: config.pages.study, title: t("study.open-here") },
    t("study.open-here"),
  );
  const update = (): void => {
    const now = source();
    if (now) link.href = studyURL({ record: JSON.stringify(now) });
  };
  // The link can also be copied, or opened in a new tab.
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, update);
  return link;
}
