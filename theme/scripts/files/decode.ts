import { ask } from "../engine/client";

declare module "../engine/client" {
  interface Ops {
    /** Picks, from decodings of the same bytes, the one that looks most like writing. */
    likeliestText: { request: { samples: string[] }; reply: { index: number } };
  }
}

// generator/internal/input/gamefile decides in the same way, and both are tested on the same files.
const guesses = ["shift_jis", "gb18030", "euc-kr", "windows-1252"];
const sampleLength = 8192;

/** Names that programs write in CA and that TextDecoder does not know, without their punctuation. */
const aliases = new Map([
  ["cp932", "shift_jis"],
  ["shiftjis", "shift_jis"],
  ["cp936", "gbk"],
  ["euccn", "gbk"],
  ["cp949", "euc-kr"],
  ["ms949", "euc-kr"],
  ["euckr", "euc-kr"],
  ["eucjp", "euc-jp"],
  ["cp950", "big5"],
]);

function utf16(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === undefined || second === undefined) return undefined;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return undefined;
}

/** The decoder that the file's CA property names, wherever it stands. */
function declared(bytes: Uint8Array): TextDecoder | undefined {
  const label = /\bCA\s*\[\s*([\w-]{1,30})\s*\]/i.exec(new TextDecoder("windows-1252").decode(bytes))?.[1] ?? "";
  const bare = label.toLowerCase().replace(/[-_]/g, "");
  for (const name of [label, aliases.get(bare) ?? bare]) {
    try {
      const decoder = new TextDecoder(name);
      return decoder.encoding.startsWith("utf-") ? undefined : decoder;
    } catch {
      // An unknown name is as good as none.
    }
  }
  return undefined;
}

/** Whether at most a few of the characters beyond ASCII failed to decode. */
function mostlySound(text: string): boolean {
  const foreign = text.replace(/[^\u0080-\uffff]+/g, "");
  return foreign.replace(/[^\ufffd]+/g, "").length * 5 <= foreign.length;
}

function isUTF8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The characters beyond ASCII, each run with its neighbours. */
function sample(text: string): string {
  return text.replace(/([^\u0080-\uffff])[^\u0080-\uffff]+([^\u0080-\uffff])/g, "$1$2").slice(0, sampleLength);
}

/** Decodes a game file, whatever its encoding and whether or not it says so truly. */
export async function decode(bytes: Uint8Array): Promise<string> {
  const wide = utf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const plain = new TextDecoder().decode(bytes);
  const named = declared(bytes);
  const valid = isUTF8(bytes);
  // A short name in a two-byte encoding can be valid UTF-8 by chance, but hardly with longer sequences.
  if (valid && (!named || named.encoding === "windows-1252" || /[\u0800-\uffff]/.test(plain))) return plain;
  const asNamed = named?.decode(bytes);
  if (asNamed !== undefined && mostlySound(asNamed)) return asNamed;
  if (valid || mostlySound(plain)) return plain;
  const texts = guesses.map((name) => new TextDecoder(name).decode(bytes));
  const { index } = await ask("likeliestText", { samples: texts.map(sample) });
  return texts[index] ?? plain;
}
