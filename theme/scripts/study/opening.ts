/** Makes a study of the page's address, a file or pasted text. */
import { ask, Refused } from "../engine/client";
import { describeFault, describePlacedFault, readText } from "../files/files";
import { unpackText } from "../invite/bytes";
import { fetchAttached } from "../lesson/packed";
import { config } from "../site/config";
import { t } from "../site/messages";
import { clearNotice, showNotice } from "../table/notices";
import { retrying } from "../table/retry";
import { type Autosave, STUDY_PARAMETER } from "./autosave";
import { readOrigin } from "./lesson-file";
import type { Fragment } from "./links";
import type { Opened, Source } from "./ops";
import { isWork, readSave } from "./saves";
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
  const opened = await retrying(() => ask("studyOpen", source));
  const { games = [], at = 0, damaged = 0, fault, isBlock, blockFault } = opened;
  if (blockFault) throw new Unopenable(describeBlockFault(blockFault));
  if (games.length === 0 && fault?.code === "not-sgf") throw new Unopenable(t("study.no-position"));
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

export function reportFailure(text: string): void {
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

export async function openFile(autosave: Autosave, file: File | undefined): Promise<void> {
  if (!file) return;
  const cause = await tryToOpen(async () => {
    const read = await retrying(() => readText(file));
    if ("error" in read) throw new Unopenable(read.error);
    await autosave.begin(await workOf(read, file.name.replace(/\.\w+$/, "")), false);
  });
  if (cause) reportFailure(t("table.file.refused", { file: file.name, cause }));
}

export function openText(autosave: Autosave, text: string): Promise<string> {
  // A block is copied out as it came in, and a byte order mark would spoil its fence in the middle of a page.
  const source = { text: text.replace(/^\ufeff/, "") };
  return tryToOpen(async () => autosave.begin(await workOf(source), false));
}
