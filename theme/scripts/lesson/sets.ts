/** The problems of a `problems` block. Its page has their ids; the rest is fetched a part at a time. */
import { loadMessages } from "../site/messages";
import { fetchAttached, type Packed, readIndex, unpack } from "./packed";

/** `setIndex` in generator/internal/blocks/lesson/set.go. */
interface SetIndex {
  keys: string[];
  parts: string[];
  partSize: number;
}

export class ProblemSet {
  readonly id: string;
  /** The ids of its problems, in order. */
  readonly ids: string[];
  private readonly index: SetIndex;

  /** `block` may be on this page or on a fetched one. */
  constructor(readonly block: HTMLElement) {
    this.id = block.dataset.set ?? "";
    this.index = readIndex(block);
    this.ids = this.index.keys.map((key) => `${this.id}.${key}`);
  }

  /** The author's title, or "". */
  get title(): string {
    return this.block.querySelector(".set-title")?.textContent ?? "";
  }

  /** Fetches the problem at a place, counted from 0. */
  async fetch(place: number): Promise<Packed> {
    const { parts, partSize } = this.index;
    const part = await fetchAttached<Packed[]>(parts[Math.floor(place / partSize)] ?? "");
    const problem = part[place % partSize];
    if (!problem) throw new Error(`the set ${this.id} has no problem ${place + 1}`);
    return problem;
  }

  /** Returns a new panel for the problem at a place. */
  async panel(place: number): Promise<HTMLElement> {
    const [problem] = await Promise.all([this.fetch(place), loadMessages()]);
    return unpack(this.block, problem);
  }
}

const known = new WeakMap<HTMLElement, ProblemSet>();

export function setOf(block: HTMLElement): ProblemSet {
  const set = known.get(block) ?? new ProblemSet(block);
  known.set(block, set);
  return set;
}

export function setsIn(within: ParentNode): ProblemSet[] {
  return [...within.querySelectorAll<HTMLElement>(".problem-set")].map(setOf);
}

export interface Listed {
  id: string;
  /** The id of the problem set that it belongs to, if any. */
  set?: string;
}

/** Lists the exercises of a page or a step in order, with every problem of its sets. */
export function exercisesIn(within: ParentNode): Listed[] {
  const blocks = within.querySelectorAll<HTMLElement>(".problem-set, .panel[id]:not(.deck *)");
  return [...blocks].flatMap((block) => {
    if (!block.matches(".problem-set")) return { id: block.id.replace("exercise-", "") };
    const set = setOf(block);
    return set.ids.map((id) => ({ id, set: set.id }));
  });
}

/** What the address's fragment names, or "". */
export function fragment(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** The element that the address's fragment names. For a problem of a set, that is the set. */
export function fragmentTarget(): HTMLElement | null {
  const id = fragment().replace(/^exercise-/, "");
  return setsIn(document).find(({ ids }) => ids.includes(id))?.block ?? document.getElementById(fragment());
}
