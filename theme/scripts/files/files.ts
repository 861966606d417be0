import { ask, type GameRecord } from "../engine/client";
import type { Fault } from "../engine/protocol";
import { t } from "../site/messages";
import { decode } from "./decode";

export type PlacedFault = Fault & { line: number; column: number };

declare module "../engine/client" {
  interface Ops {
    /** Reads and validates a record, or the main line of an SGF file. */
    readFile: {
      /** Members that Hoshi does not know are kept up to `mostExtra` bytes. */
      request: { text: string; mostExtra?: number };
      reply: { record: GameRecord; notices: { code: string; count: number; text: string }[] } | { fault: PlacedFault };
    };
    /** Refuses a game that is not Go with the code "not-go". */
    writeSGF: { request: { record: GameRecord }; reply: { text: string } };
  }
}

const maxBytes = 2 << 20;
/** Members that Hoshi does not know may take this much of the browser's storage, in bytes. */
const usualExtra = 16_384;

/** For the `accept` attribute of a file input. */
export const gameFileTypes = ".sgf,.json,application/x-go-sgf,application/json";
export const sgfType = "application/x-go-sgf";

/** A validated record with a sentence for each thing that was left out, or why there is none. */
export type Opened = { record: GameRecord; notices: string[] } | { error: string };

/** These faults are about the file as a whole. */
const placeless = ["too-large", "not-sgf", "not-a-record", "newer-version"];

/** Says in the visitor's language why the engine refused a record or an SGF file. */
export function describeFault({ code, text, reason, move }: Fault): string {
  if (code === "bad-action") return t(`files.action.${reason}`, { move, action: text });
  if (code === "bad-setup") return t(`files.setup.${reason}`, { text });
  return t(`files.fault.${code}`, { text });
}

/** Reads the text of a record or an SGF file. It rejects only if the engine is unavailable. */
export async function openText(text: string, mostExtra = usualExtra): Promise<Opened> {
  const reply = await ask("readFile", { text, mostExtra });
  if ("record" in reply) {
    return {
      record: reply.record,
      notices: reply.notices.map(({ code, count, text }) => t(`files.dropped.${code}`, { count, text })),
    };
  }
  return { error: describePlacedFault(reply.fault) };
}

/** Says where a file is damaged, and how. */
export function describePlacedFault(fault: PlacedFault): string {
  const { code, line, column } = fault;
  const cause = describeFault(fault);
  return placeless.includes(code) ? cause : t("files.place", { line, column, cause });
}

/** Reads the text of a file that the visitor chose. It rejects only if the engine is unavailable. */
export async function readText(file: Blob): Promise<{ text: string } | { error: string }> {
  if (file.size > maxBytes) return { error: t("files.fault.too-large") };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { error: t("files.unreadable") };
  return { text: await decode(new Uint8Array(buffer)) };
}

/** Reads a game from a file that the visitor chose. It rejects only if the engine is unavailable. */
export async function openFile(file: Blob): Promise<Opened> {
  const read = await readText(file);
  return "error" in read ? read : openText(read.text);
}

/** Returns a game of Go as SGF. A game that ended in two passes is counted with the record's `dead`. */
export async function exportSGF(record: GameRecord): Promise<string> {
  return (await ask("writeSGF", { record })).text;
}
