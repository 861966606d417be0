/** Problems that come as data, from a set or the puzzle bank, and the panels that are made of them. */
import type { Color } from "../engine/client";
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import type { Script } from "./script";

/** `partEntry` in generator/internal/blocks/lesson/packed.go. The texts are HTML that the build has made safe. */
export interface Packed {
  script: Script;
  turn: Color;
  flips?: boolean;
  prompt?: string;
  note?: string;
  texts?: string[];
  proof?: string;
  grade?: number;
  themes?: string[];
}

const fetched = new Map<string, Promise<unknown>>();

/** Fetches data that the build has attached to a page, once. After a failure it tries again. */
export function fetchAttached<Data>(url: string): Promise<Data> {
  const known = fetched.get(url);
  if (known) return known as Promise<Data>;
  const data = fetch(url).then((response) => {
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response.json();
  });
  fetched.set(url, data);
  data.catch(() => fetched.delete(url));
  return data;
}

/** Reads what a block of packed problems says of them. */
export function readIndex<Index>(block: Element): Index {
  return JSON.parse(find("script[type='application/json']", block).textContent ?? "");
}

/** Says what a still diagram would say of the starting position. */
function describeStart({ record, look }: Script): string {
  const [setup] = record?.edits ?? [];
  const list = (key: string, points: string[] = []): string =>
    points.length > 0 ? t(key, { points: points.join(t("list.separator")) }) : "";
  const notes = look?.notes ?? [];
  const marked = (mark: string): string[] => notes.flatMap(([point = "", shape]) => (shape === mark ? point : []));
  const size = record?.size;
  return [
    size ? t("diagram.grid", { width: size, height: record.height ?? size }) : t("diagram.hexagon"),
    list("diagram.flips", setup?.flips),
    list("diagram.stones.black", setup?.black),
    list("diagram.stones.white", setup?.white),
    ...["circle", "square", "triangle", "cross"].map((mark) => list(`diagram.mark.${mark}`, marked(mark))),
    ...notes.map(([point = "", , label]) => (label ? t("diagram.label", { label, point }) : "")),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Fills in one of a block's blank panels. Await `loadMessages` first. */
export function unpack(block: Element, { script, turn, flips, prompt, note, texts = [], proof }: Packed): HTMLElement {
  const blank = find<HTMLTemplateElement>(script.kind === "open" ? ".blank-open" : ".blank-tree", block);
  const panel = document.importNode(find(".panel", blank.content), true);
  panel.id = `exercise-${script.id}`;
  panel.className = `panel panel-${script.kind} with-board${flips ? " with-flips" : ""}`;
  panel.dataset.script = JSON.stringify(script);
  const turnLine = find(".panel-turn", panel);
  turnLine.className = `panel-turn ${turn}`;
  turnLine.textContent = t(`lesson.turn.${turn}`);
  find(".panel-prompt", panel).innerHTML = prompt ?? "";
  if (note) {
    const smallPrint = element("p", { class: "panel-note" });
    smallPrint.innerHTML = note;
    find(".panel-task", panel).append(smallPrint);
  }
  find(".panel-board", panel).dataset.description = describeStart(script);
  panel.querySelector(".panel-answer p")?.append((script.answer ?? script.solutions ?? []).join(t("list.separator")));
  if (proof) find(".panel-side", panel).append(element("p", { class: "panel-proof" }, proof));
  for (const text of texts) {
    const holder = element("template", { class: "panel-text" });
    holder.innerHTML = text;
    panel.append(holder);
  }
  return panel;
}
