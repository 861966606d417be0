/** Reads and saves blocks in the author's Markdown files, through `hoshi serve`. */
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import { onCommand } from "./commands";
import type { Fragment } from "./links";
import type { Report } from "./ops";
import type { Session } from "./session";

/** `place` in generator/internal/servers/serve/markdownfile.go. */
export interface FilePlace {
  file: string;
  first: number;
  last: number;
  digest: string;
}

/** The block that a study was read from. */
export interface Origin {
  block: string;
  /** Where it stands, and its id in the page, if it came from one of the site's files. */
  place?: FilePlace | undefined;
  anchor?: string | undefined;
}

interface EditRequest {
  op: "read" | "replace" | "append";
  place: Partial<FilePlace>;
  text?: string;
}

type EditReply = { place: FilePlace; text: string } | { refused: string };

const root = document.documentElement;

async function send(request: EditRequest): Promise<EditReply> {
  const { token } = root.dataset;
  if (!token) return { refused: "forbidden" };
  try {
    const response = await fetch("/_hoshi/block", {
      method: "POST",
      headers: { "Hoshi-Token": token },
      body: JSON.stringify(request),
    });
    return await response.json();
  } catch {
    return { refused: "unreachable" };
  }
}

/** Returns the block that an Edit link names, or why it cannot be had. */
export async function readOrigin({
  edit: file = "",
  first,
  last,
  digest = "",
  anchor,
}: Fragment): Promise<Origin | string> {
  const reply = await send({ op: "read", place: { file, first: Number(first), last: Number(last), digest } });
  if ("text" in reply) return { block: reply.text, place: reply.place, anchor };
  return t(reply.refused === "changed" ? "study.edit.changed" : `study.save.${reply.refused}`, { file });
}

async function save(session: Session, select: HTMLSelectElement, { block, id }: Report): Promise<void> {
  if ("saving" in root.dataset) return;
  const { origin } = session.work;
  const own = select.value === "" ? origin?.place : undefined;
  const file = own?.file ?? select.value;
  root.dataset.saving = "";
  const reply = await send({ op: own ? "replace" : "append", place: own ?? { file }, text: block });
  if ("refused" in reply) {
    delete root.dataset.saving;
    find(".study-outcome").textContent = t(`study.save.${reply.refused}`, { file });
    return;
  }
  const anchor = id ? `exercise-${id}` : own && origin?.anchor;
  await session.setOrigin({ block: reply.text, place: reply.place, anchor });
  const page = [...select.options].find(({ value }) => value === file)?.dataset.page ?? location.pathname;
  location.assign(anchor ? `${page}#${encodeURIComponent(anchor)}` : page);
}

/** `withReport` calls back once the exercise is proved, unless it is not sound. */
export function mountSaving(session: Session, withReport: (use: (report: Report) => Promise<void>) => unknown): void {
  const select = find<HTMLSelectElement>("[name=file]");
  const ownPlace = element("option", { value: "" });
  find(".study-saving").hidden = !root.dataset.token || select.length === 0;
  onCommand("save", () => withReport((report) => save(session, select, report)));
  addEventListener("pageshow", () => delete root.dataset.saving);
  session.subscribe((_shown, change) => {
    if (change !== "open" && change !== "origin") return;
    const file = session.work.origin?.place?.file;
    ownPlace.remove();
    if (!file) return;
    ownPlace.textContent = t("study.save.own-place", { file });
    select.prepend(ownPlace);
    select.value = "";
  });
}
