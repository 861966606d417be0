/** The ways in: the address, a file, the clipboard, an empty board, and the stored studies. */
import { ask, Refused } from "../engine/client";
import { describeFault, describePlacedFault, gameFileTypes, readText } from "../files/files";
import { unpackText } from "../invite/bytes";
import { fetchAttached } from "../lesson/packed";
import { config } from "../site/config";
import { showDialog } from "../site/dialog";
import { button, element, find } from "../site/dom";
import { formatTime, t } from "../site/messages";
import { confirmFirst } from "../table/confirm";
import { clearNotice, showNotice } from "../table/notices";
import { retrying } from "../table/retry";
import { type Autosave, STUDY_PARAMETER } from "./autosave";
import { isForField, onCommand } from "./commands";
import { readOrigin } from "./lesson-file";
import { type Fragment, studyURL } from "./links";
import type { Opened, Source } from "./ops";
import { deleteSave, isWork, listSaves, readSave, type Save } from "./saves";
import type { Session, Work } from "./session";

/** The most characters that a link may hold, packed or not. */
const LONGEST_LINK = 4_000_000;
const USUAL_SIZE = 19;

/** Something that the visitor tried to open is at fault. The message is in their language. */
class Unopenable extends Error {}

/** The faults of a block that have a message of their own. */
const BLOCK_FAULTS = ["bad-symbol", "wrong-row-length", "no-position", "from-file"];

function describeBlockFault({ code, details, line, column }: NonNullable<Opened["blockFault"]>): string {
  const [found = "", needed = ""] = details;
  const cause = t(`study.block.${BLOCK_FAULTS.includes(code) ? code : "other"}`, { found, needed });
  return code === "from-file" || code === "no-position" ? cause : t("files.place", { line, column, cause });
}

async function workOf(source: Source, name = ""): Promise<Work> {
  const {
    games = [],
    at = 0,
    damaged = 0,
    fault,
    isBlock,
    blockFault,
  } = await retrying(() => ask("studyOpen", source));
  if (blockFault) throw new Unopenable(describeBlockFault(blockFault));
  const cause = fault ? describePlacedFault(fault) : "";
  if (games.length === 0) throw new Unopenable(cause);
  if (damaged > 0) showNotice("file", { text: `${t("study.damaged", { count: damaged })} ${cause}` });
  return { games, game: 0, at, name, origin: isBlock && "text" in source ? { block: source.text } : undefined };
}

async function workToEdit(fragment: Fragment): Promise<Work> {
  const origin = await readOrigin(fragment);
  if (typeof origin === "string") throw new Unopenable(origin);
  return { ...(await workOf({ text: origin.block }, fragment.edit)), origin };
}

/** Fetches a tree that the build has attached to a page. */
async function attachedText(address: string): Promise<string> {
  const isOwn = address.startsWith(`${config.base}assets/`);
  const attached = isOwn ? await fetchAttached<{ text?: unknown }>(address).catch(() => undefined) : undefined;
  if (typeof attached?.text !== "string") throw new Unopenable(t("study.not-fetched"));
  return attached.text;
}

/** Runs a way in, and returns why it failed, or "". */
async function tryToOpen(open: () => Promise<void>): Promise<string> {
  clearNotice("file");
  try {
    await open();
    return "";
  } catch (error) {
    if (error instanceof Refused) return describeFault(error.fault);
    if (error instanceof Unopenable) return error.message;
    throw error;
  }
}

function reportFailure(text: string): void {
  if (text) showNotice("file", { text });
}

async function parseLink(text: Promise<string> | string): Promise<unknown> {
  try {
    return JSON.parse(await text);
  } catch {
    throw new Unopenable(t("study.bad-link"));
  }
}

function emptyBoard({ game, size }: Fragment): Promise<Work> {
  const name = game ?? config.games[0]?.name ?? "go";
  return workOf(name === "go" ? { game: name, size: Number(size ?? USUAL_SIZE) } : { game: name });
}

async function workInFragment(fragment: Fragment): Promise<Work> {
  const { v1, at, record, file } = fragment;
  if (fragment.edit !== undefined) return workToEdit(fragment);
  const sgf = file === undefined ? fragment.sgf : await attachedText(file);
  if (v1 !== undefined) {
    const work = await parseLink(unpackText(v1, LONGEST_LINK));
    if (!isWork(work)) throw new Unopenable(t("study.bad-link"));
    return { games: work.games, game: work.game, at: work.at, name: work.name };
  }
  if (sgf !== undefined) return { ...(await workOf({ text: sgf })), at: Number(at) || 0 };
  if (record !== undefined) return workOf((await parseLink(record)) as Source);
  return emptyBoard(fragment);
}

/** Opens what the address names, or else an empty board. */
export async function followAddress(session: Session, autosave: Autosave): Promise<void> {
  const fragment: Fragment = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const id = new URLSearchParams(location.search).get(STUDY_PARAMETER);
  const hasFragment = Object.values(fragment).some(Boolean);
  const failure = await tryToOpen(async () => {
    if (id === null || hasFragment) return autosave.begin(await workInFragment(fragment), true);
    const save = readSave(id);
    if (!save) throw new Unopenable(t("study.not-here"));
    return autosave.resume(id, save);
  });
  if (!session.shown) await autosave.begin(await emptyBoard({}), true);
  reportFailure(failure);
}

async function openFile(autosave: Autosave, file: File | undefined): Promise<void> {
  if (!file) return;
  const cause = await tryToOpen(async () => {
    const read = await retrying(() => readText(file));
    if ("error" in read) throw new Unopenable(read.error);
    await autosave.begin(await workOf(read, file.name.replace(/\.\w+$/, "")), false);
  });
  if (cause) reportFailure(t("table.file.refused", { file: file.name, cause }));
}

function openText(autosave: Autosave, text: string): Promise<string> {
  return tryToOpen(async () => autosave.begin(await workOf({ text }), false));
}

async function offerBoards(session: Session, autosave: Autosave): Promise<void> {
  const start = (fragment: Fragment): void => {
    dialog.close();
    history.replaceState(null, "", studyURL(fragment));
    void followAddress(session, autosave);
  };
  const names = config.games.length > 0 ? config.games.map(({ name }) => name) : ["go"];
  const rows: HTMLElement[] = [];
  for (const game of names) {
    const { boards } = await retrying(() => ask("setups", { game }));
    const title = t(`game.${game}`);
    const sized = boards.map(({ size }) =>
      button(`${title} ${size}×${size}`, () => start({ game, size: String(size) })),
    );
    rows.push(
      element("div", { class: "buttons" }, ...(sized.length > 0 ? sized : [button(title, () => start({ game }))])),
    );
  }
  const dialog = showDialog("study-dialog", t("study.new"), ...rows);
}

function savedRow(id: string, save: Save, resume: () => void): HTMLElement {
  const title = save.title || t("study.untitled");
  const open = button("", resume, "button study-saved");
  open.append(element("bdi", {}, title), element("small", {}, formatTime(save.updated)));
  const remove = async (): Promise<void> => {
    if (!(await confirmFirst(t("study.delete.question", { title }), t("study.delete")))) return;
    deleteSave(id);
    row.closest("dialog")?.querySelector<HTMLElement>(".close")?.focus();
    row.remove();
  };
  const row = element("li", {}, open, button(t("study.delete"), remove, "button quiet"));
  return row;
}

function offerOpening(autosave: Autosave, picker: HTMLInputElement): void {
  const chooseFile = (): void => {
    dialog.close();
    picker.click();
  };
  const field = element("textarea", { class: "field code", rows: 4, spellcheck: "false", dir: "ltr" });
  const complaint = element("p", { class: "complaint", role: "alert" });
  const openPasted = async (): Promise<void> => {
    complaint.textContent = await openText(autosave, field.value);
    if (!complaint.textContent) dialog.close();
  };
  const rows = listSaves().map(({ id, save }) =>
    savedRow(id, save, () => {
      dialog.close();
      void autosave.resume(id, readSave(id) ?? save);
    }),
  );
  const dialog = showDialog(
    "study-dialog",
    t("study.open"),
    button(t("study.open.file"), chooseFile, "button primary"),
    element("label", {}, t("study.open.paste"), field),
    complaint,
    button(t("study.open.pasted"), openPasted, "button open-pasted"),
    ...(rows.length > 0 ? [element("h3", {}, t("study.open.stored")), element("ul", {}, ...rows)] : []),
  );
}

export function mountOpening(session: Session, autosave: Autosave): void {
  const picker = find<HTMLInputElement>(".study-file");
  picker.accept = gameFileTypes;
  picker.addEventListener("change", () => {
    void openFile(autosave, picker.files?.[0]);
    picker.value = "";
  });
  onCommand("new", () => offerBoards(session, autosave));
  onCommand("open", () => offerOpening(autosave, picker));
  addEventListener("hashchange", () => location.hash.includes("=") && followAddress(session, autosave));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isForField(event)) void openText(autosave, text).then(reportFailure);
  });
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void openFile(autosave, event.dataTransfer.files[0]);
    });
  }
}
