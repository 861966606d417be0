/** The two kinds of link. All that they say is in the fragment, which a browser sends to no server. */
import { t } from "../site/messages";
import { tableURL } from "../table/address";
import { BadLink, type Parcel, pack } from "./parcel";

const VERSION = 1;

/** What it takes to come to a live table. */
export interface Invitation {
  secret: string;
  /** The host's public key. */
  host: string;
}

export type Link = { kind: "live"; invitation: Invitation } | { kind: "game"; packed: string };

export function liveFragment({ secret, host }: Invitation): string {
  return `#live=${VERSION}.${secret}.${host}`;
}

export function linkTo(game: string, fragment: string): string {
  return new URL(tableURL(game) + fragment, location.href).href;
}

/** It ends in a word, since messengers leave a final - or _ out of a link. */
export async function gameLink(parcel: Parcel): Promise<string> {
  return linkTo(parcel.record.game, `#game=${VERSION}.${await pack(parcel)}.end`);
}

/** Returns undefined for a fragment that is no link of ours, and throws BadLink for one that cannot be read. */
export function readFragment(fragment: string): Link | undefined {
  // Mail programs wrap long lines, and some escape the equals sign.
  const text = fragment.replace(/%(20|0A|0D|09)/gi, "").replace(/%3D/i, "=");
  const [, kind, rest = ""] = /^#(live|game)=(.*)/.exec(text) ?? [];
  if (!kind) return undefined;
  const [version, first = "", second = ""] = rest.split(".");
  if (Number(version) > VERSION) throw new BadLink(t("invite.link.newer"));
  const host = /^[\w-]{87}/.exec(second)?.[0];
  if (Number(version) === VERSION) {
    if (kind === "game") return { kind, packed: first };
    if (host && /^[\w-]{22}$/.test(first)) return { kind: "live", invitation: { secret: first, host } };
  }
  throw new BadLink(t("invite.link.damaged"));
}
