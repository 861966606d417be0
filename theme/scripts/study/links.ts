/** The addresses that open something on the study board. Other pages use this file, so it stays small. */
import { config } from "../site/config";
import { element } from "../site/dom";
import { t } from "../site/messages";
import type { RecordSource } from "./ops";

export interface Fragment {
  /** A shared study, packed. */
  v1?: string;
  /** A tree from the build, or the URL of JSON with its `text`; and the node to show. */
  sgf?: string;
  file?: string;
  at?: string;
  /** A RecordSource, as JSON. */
  record?: string;
  /** An empty board. */
  game?: string;
  size?: string;
  /** Under `hoshi serve`: a Markdown file, where a block stands in it, and that block's id in the page. */
  edit?: string;
  first?: string;
  last?: string;
  digest?: string;
  anchor?: string;
}

/** Returns "" if the site has no study board. */
export function studyURL(fragment: Fragment): string {
  const page = config.pages.study;
  return page ? `${page}#${new URLSearchParams({ ...fragment })}` : "";
}

/** Returns a link that opens whatever `source` gives at that moment, or nothing if the site has no study board. */
export function studyLink(source: () => RecordSource | undefined, className: string): HTMLAnchorElement | undefined {
  if (!config.pages.study) return undefined;
  const link = element("a", { class: className, href: config.pages.study });
  // As a picture, it has its words only as a title.
  if (className === "study-link") link.title = t("study.open-here");
  else link.append(t("study.open-here"));
  const update = (): void => {
    const now = source();
    if (now) link.href = studyURL({ record: JSON.stringify(now) });
  };
  // The link can also be copied, or opened in a new tab.
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, update);
  return link;
}
