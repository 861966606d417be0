/** Bytes as text that survives any URL or mailbox: base64url without padding. */

export type Bytes = Uint8Array<ArrayBuffer>;

export function utf8(text: string): Bytes {
  return new TextEncoder().encode(text);
}

export function textOf(bytes: Bytes): string {
  return new TextDecoder().decode(bytes);
}

export function encode(bytes: Bytes | ArrayBuffer): string {
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** Throws if the text is not base64url. */
export function decode(text: string): Bytes {
  return Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (letter) => letter.charCodeAt(0));
}

export function randomBytes(length: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(length));
}

/** Compresses a text for a link. The zlib format has a checksum, which tells a damaged link from a sound one. */
export async function packText(text: string): Promise<string> {
  const stream = new Blob([utf8(text)]).stream().pipeThrough(new CompressionStream("deflate"));
  return encode(await new Response(stream).arrayBuffer());
}

/** Rejects if the text is damaged, or has more than so many characters. */
export async function unpackText(packed: string, longest: number): Promise<string> {
  if (packed.length > longest) throw new RangeError("too long");
  const stream = new Blob([decode(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > longest) {
      await reader.cancel();
      throw new RangeError("too long");
    }
  }
  return text;
}
