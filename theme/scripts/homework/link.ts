/**
 * Homework is a list of tasks, and travels whole in the fragment of a link: docs/developers/class.md.
 * generator/internal/blocks/homework writes the same links.
 */
import { config } from "../site/config";

const VERSION = 1;
export const LONGEST_TITLE = 80;
export const MOST_PUZZLES = 100;
const MOST_TASKS = 100;

/** What the storage keys of homework start with. */
export const HOMEWORK_START = "device:homework:";

/** From the first to the last, both included, counted from 1. */
export type Range = [first: number, last: number];

export type Task =
  | { kind: "page"; route: string }
  | { kind: "set"; route: string; set: string; range: Range | undefined }
  | { kind: "puzzles"; count: number; game: string; grades: Range; themes: string[] };

export interface Homework {
  /** Tells this from other homework with the same tasks, and seeds the choice of puzzles. */
  id: string;
  title: string;
  tasks: Task[];
}

export type Fault = "damaged" | "newer";

function writeTask(task: Task): string {
  switch (task.kind) {
    case "page":
      return task.route;
    case "set":
      return `${task.set}${task.range ? `:${task.range.join("-")}` : ""}@${task.route}`;
    case "puzzles":
      return [task.count, task.game, task.grades.join("-"), task.themes.join(",")].join(":");
  }
}

/** A route stays within the site. */
function isRoute(text: string): boolean {
  return /^\/([^/\\]+\/)*$/.test(text) && !/\/\.\.?\//.test(text);
}

function readSet(text: string): Task | undefined {
  const [, set = "", first, last, route = ""] = /^([^:@]+)(?::(\d+)-(\d+))?@(.*)$/.exec(text) ?? [];
  const range: Range | undefined = first ? [Number(first), Number(last)] : undefined;
  return isRoute(route) ? { kind: "set", route, set, range } : undefined;
}

function readPuzzles(text: string): Task | undefined {
  const [, count, game, first, last, themes = ""] = /^(\d+):([a-z]+):(\d\d?)-(\d\d?):([a-z,-]*)$/.exec(text) ?? [];
  if (!game || Number(count) > MOST_PUZZLES) return undefined;
  const grades: Range = [Number(first), Number(last)];
  return { kind: "puzzles", count: Number(count), game, grades, themes: themes.split(",").filter(Boolean) };
}

/** Returns the fragment of a link, without its "#". */
export function writeHomework({ id, title, tasks }: Homework): string {
  const query = new URLSearchParams(title ? { title } : {});
  for (const task of tasks) query.append(task.kind, writeTask(task));
  query.append("id", id);
  // The version comes last, so that a link that was cut short is never taken for shorter homework.
  query.append("v", String(VERSION));
  // These need no escape in a fragment, and a shorter link makes a coarser QR code.
  return query.toString().replace(/%(2F|3A|40|2C)/g, (escaped) => decodeURIComponent(escaped));
}

export function readHomework(fragment: string): Homework | Fault {
  const query = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = Number.parseInt(query.get("v") ?? "", 10);
  if (version > VERSION) return "newer";
  const tasks: (Task | undefined)[] = [];
  for (const [kind, text] of query) {
    if (kind === "page") tasks.push(isRoute(text) ? { kind, route: text } : undefined);
    else if (kind === "set") tasks.push(readSet(text));
    else if (kind === "puzzles") tasks.push(readPuzzles(text));
  }
  const sound = tasks.filter((task) => task !== undefined);
  if (version !== VERSION || sound.length === 0 || sound.length < tasks.length || sound.length > MOST_TASKS) {
    return "damaged";
  }
  const title = [...(query.get("title") ?? "").trim()].slice(0, LONGEST_TITLE).join("");
  return { id: query.get("id") ?? "", title, tasks: sound };
}

/** FNV-1a, in 64 bits. */
export function hash(text: string): bigint {
  let sum = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) sum = BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return sum;
}

/** Equal for the same homework, whatever language its title is in. */
export function fingerprint(homework: Homework): string {
  return hash(writeHomework({ ...homework, title: "" })).toString(36);
}

/** The full address at which homework is done or printed. */
export function linkTo(page: "homework" | "worksheet", homework: Homework): string {
  return `${location.origin}${config.pages[page]}#${writeHomework(homework)}`;
}
