/** A live table's cryptography: the link's secret hides what is said, and each visitor's own key tells who said it. */
import { type Bytes, decode, encode, randomBytes, utf8 } from "../bytes";
import type { Invitation } from "../links";

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };
const SECRET_BYTES = 16;
const NONCE_BYTES = 12;

/** A key pair, made anew for each table. */
export interface Identity {
  key: string;
  private: string;
}

/** Browsers offer WebCrypto only over HTTPS and on localhost. */
export function canEncrypt(): boolean {
  return crypto.subtle !== undefined;
}

export async function newIdentity(): Promise<Identity> {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["sign", "verify"]);
  return {
    key: encode(await crypto.subtle.exportKey("raw", pair.publicKey)),
    private: encode(await crypto.subtle.exportKey("pkcs8", pair.privateKey)),
  };
}

export function newInvitation(host: Identity): Invitation {
  return { secret: encode(randomBytes(SECRET_BYTES)), host: host.key };
}

function publicKey(key: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", decode(key), CURVE, false, ["verify"]);
}

function hex(bytes: Bytes): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What follows from an invitation. */
export class TableKeys {
  private constructor(
    private readonly cipher: CryptoKey,
    /** The table's name at the relay. */
    readonly topic: string,
    /** Its name in this browser. Addresses show it, so it tells nothing of the topic. */
    readonly id: string,
  ) {}

  /** Rejects if the invitation is damaged. */
  static async derive({ secret, host }: Invitation): Promise<TableKeys> {
    await publicKey(host);
    const source = await crypto.subtle.importKey("raw", decode(secret), "HKDF", false, ["deriveBits"]);
    const recipe = { name: "HKDF", hash: "SHA-256", salt: decode(host), info: utf8("hoshi live 1") };
    const bytes = new Uint8Array(await crypto.subtle.deriveBits(recipe, source, 54 * 8));
    const [key, topic, id] = [bytes.slice(0, 32), bytes.slice(32, 48), bytes.slice(48)];
    const cipher = await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]);
    return new TableKeys(cipher, `hoshi-${hex(topic)}`, hex(id));
  }

  async encrypt(text: string): Promise<string> {
    const iv = randomBytes(NONCE_BYTES);
    const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, this.cipher, utf8(text));
    return encode(Uint8Array.of(...iv, ...new Uint8Array(sealed)));
  }

  /** Rejects unless the text was encrypted for this table. */
  async decrypt(text: string): Promise<Bytes> {
    const bytes = decode(text);
    const iv = bytes.slice(0, NONCE_BYTES);
    return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, this.cipher, bytes.slice(NONCE_BYTES)));
  }

  /** A signature holds at this table alone. */
  async sign(signer: Identity, text: string): Promise<string> {
    const key = await crypto.subtle.importKey("pkcs8", decode(signer.private), CURVE, false, ["sign"]);
    return encode(await crypto.subtle.sign(SIGNING, key, utf8(`${this.topic} ${text}`)));
  }

  async verify(key: string, text: string, signature: string): Promise<boolean> {
    try {
      return await crypto.subtle.verify(
        SIGNING,
        await publicKey(key),
        decode(signature),
        utf8(`${this.topic} ${text}`),
      );
    } catch {
      return false;
    }
  }
}
