/** A game file's bytes as text. The engine decides the encoding, and the browser lends it the decoders. */
import { ask } from "../engine/client";

/** The bytes read by one label. `name` is the encoding's own, or "" if the label is unknown. */
interface Decoding {
  name: string;
  text: string;
}

declare module "../engine/client" {
  interface Ops {
    /** `bytes` has one character for each. With `needs`, ask again with those decodings too. */
    chooseEncoding: {
      request: { bytes: string; decodings: Record<string, Decoding> };
      reply: { label: string } | { needs: string[] };
    };
  }
}

function decodeAs(label: string, bytes: Uint8Array): Decoding {
  try {
    const decoder = new TextDecoder(label);
    return { name: decoder.encoding, text: decoder.decode(bytes) };
  } catch {
    return { name: "", text: "" };
  }
}

/** Decodes a game file, whatever its encoding and whether or not it says so truly. */
export async function decode(bytes: Uint8Array): Promise<string> {
  // Each byte becomes the character with its number.
  const request = { bytes: new TextDecoder("utf-16le").decode(Uint16Array.from(bytes)) };
  const decodings: Record<string, Decoding> = Object.create(null);
  for (;;) {
    const reply = await ask("chooseEncoding", { ...request, decodings });
    if ("label" in reply) return decodeAs(reply.label, bytes).text;
    for (const label of reply.needs) decodings[label] = decodeAs(label, bytes);
  }
}
