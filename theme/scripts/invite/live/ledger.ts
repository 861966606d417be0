/**
 * All that has happened at a live table: for each player a log, which only grows.
 * A log travels in signed pages, so anyone may pass it on, in any order and any number of times.
 */
import type { Level } from "../../engine/cpu";
import { isStrength, LEVELS } from "../../table/strength";
import { decode, textOf } from "../bytes";
import { cleanName } from "../parcel";
import type { Identity, TableKeys } from "./keys";

export const ROLES = ["host", "guest"] as const;
export type Role = (typeof ROLES)[number];

export const PAGE_LENGTH = 800;
const MAX_PAGES = 400;

export interface Page {
  role: Role;
  index: number;
  /** PAGE_LENGTH characters, or fewer at the end of the log. */
  text: string;
  proof: string;
}

/** One line of a log: "SEEN VERB WORDS…". */
export interface LogLine {
  role: Role;
  /** How many lines of the other log its writer had. */
  seen: number;
  verb: string;
  words: string[];
}

/** Whom the host has seated. The host's browser plays for the CPU, and signs for it. */
export type Seating = { key: string; name: string } | { key: string; level: Level; strength?: number };

export function otherRole(role: Role): Role {
  return role === "host" ? "guest" : "host";
}

export function isPage(value: unknown): value is Page {
  const { role, index, text, proof } = (value ?? {}) as Partial<Page>;
  return (
    ROLES.some((each) => each === role) &&
    Number.isInteger(index) &&
    Number(index) >= 0 &&
    Number(index) < MAX_PAGES &&
    typeof text === "string" &&
    text.length <= PAGE_LENGTH &&
    /^[\w @.\n-]+$/.test(text) &&
    typeof proof === "string" &&
    /^[\w-]{86}$/.test(proof)
  );
}

function signedPart({ role, index, text }: Omit<Page, "proof">): string {
  return `page ${role} ${index} ${text}`;
}

export class Ledger {
  /** With holes where pages have yet to arrive. */
  private readonly logs: Record<Role, (Page | undefined)[]> = { host: [], guest: [] };
  private seated: Seating | undefined;

  constructor(
    private readonly keys: TableKeys,
    private readonly hostKey: string,
  ) {}

  /** The host's first, since the guest's cannot be checked without the seating. */
  get pages(): Page[] {
    return [...this.logs.host, ...this.logs.guest].filter((page) => page !== undefined);
  }

  /** The host's first choice stands. */
  get seating(): Seating | undefined {
    if (this.seated) return this.seated;
    const line = this.lines("host").find(({ verb }) => verb === "seat" || verb === "cpu");
    const [first = "", second = ""] = line?.words ?? [];
    if (line?.verb === "seat") this.seated = { key: first, name: nameOf(second) };
    else if (line) {
      const level = LEVELS.find((each) => String(each) === first) ?? 1;
      const strength = Number(second);
      this.seated = { key: this.hostKey, level, ...(isStrength(strength) ? { strength } : {}) };
    }
    return this.seated;
  }

  /** Whether a player has left the table, to go on by link. */
  get closed(): boolean {
    return ROLES.some((role) => this.lines(role).some(({ verb }) => verb === "close"));
  }

  /** Undefined for a spectator. */
  roleOf(key: string): Role | undefined {
    if (key === this.hostKey) return "host";
    return key === this.seating?.key ? "guest" : undefined;
  }

  /** A log as far as it is whole. */
  text(role: Role): string {
    let text = "";
    for (const page of this.logs[role]) {
      if (page?.index !== text.length / PAGE_LENGTH) break;
      text += page.text;
    }
    return text;
  }

  lines(role: Role): LogLine[] {
    return this.text(role)
      .split("\n")
      .slice(0, -1)
      .map((line) => {
        const [seen, verb = "", ...words] = line.split(" ");
        return { role, seen: Number(seen) || 0, verb, words };
      });
  }

  /** The pages of a log that someone with its first `length` characters lacks. */
  pagesAfter(role: Role, length: number): Page[] {
    return this.pages.filter((page) => page.role === role && page.index * PAGE_LENGTH + page.text.length > length);
  }

  page(role: Role, index: number): Page | undefined {
    return this.logs[role][index];
  }

  /** Takes a page if its player signed it and it adds to what is here. Reports whether it did. */
  async accept({ role, index, text, proof }: Page): Promise<boolean> {
    const page = { role, index, text, proof };
    const held = this.logs[role][index]?.text ?? "";
    const key = role === "host" ? this.hostKey : this.seating?.key;
    if (!key || text.length <= held.length || !text.startsWith(held)) return false;
    if (!(await this.keys.verify(key, signedPart(page), proof))) return false;
    this.logs[role][index] = page;
    return true;
  }

  /** Adds a line to a log, and returns the pages that changed: none if the log is full. */
  async append(role: Role, verb: string, words: string[], signer: Identity): Promise<Page[]> {
    const before = this.text(role);
    const log = `${before}${[this.lines(otherRole(role)).length, verb, ...words].join(" ")}\n`;
    if (log.length > MAX_PAGES * PAGE_LENGTH) return [];
    const pages: Page[] = [];
    for (let index = Math.floor(before.length / PAGE_LENGTH); index * PAGE_LENGTH < log.length; index++) {
      const part = { role, index, text: log.slice(index * PAGE_LENGTH, (index + 1) * PAGE_LENGTH) };
      pages.push({ ...part, proof: await this.keys.sign(signer, signedPart(part)) });
    }
    for (const page of pages) this.logs[role][page.index] = page;
    return pages;
  }
}

function nameOf(word: string): string {
  try {
    return cleanName(textOf(decode(word)));
  } catch {
    return "";
  }
}
