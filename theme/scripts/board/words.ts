/** The visitor's words for what happens on a board. Await `loadMessages` first. */

import type { Color } from "../engine/client";
import { formatList, t } from "../site/messages";
import { type FlipPreview, type Group, type Move, pointOf } from "./types";

/** The classes that have a spoken name, in the order in which they are said. */
const SPOKEN_CLASSES = [
  "last",
  "flipped",
  "ko",
  "dead",
  "territory-black",
  "territory-white",
  "leaning-black",
  "leaning-white",
  "neutral",
  "open",
  "group",
  "liberty",
  "center",
  "barred",
  "doomed",
  "target",
  "atari",
  "hint",
  "good",
  "bad",
];
/** More points than this are counted but not named. */
const LISTED_POINTS = 6;

/** "Black" or "White", as the name of a side. */
export function colorName(color: Color): string {
  return t(`board.color.${color}`);
}

/** Why an action is refused, for a reason code of the engine's. */
export function describeRefusal(reason: string): string {
  return t(`refusal.${reason}`);
}

/** "Black plays E5.", and what that captured. */
export function describeMove({ action, color, captured }: Move): string {
  let kind = action.startsWith("@") ? "flip" : "place";
  if (action === "pass" || action === "resign") kind = action;
  const sentence = t(`board.move.${kind}.${color}`, { point: pointOf(action) });
  return captured.length > 0 ? `${sentence} ${describeCapture(color, captured)}` : sentence;
}

export function describeCapture(captor: Color, stones: readonly string[]): string {
  const count = stones.length;
  if (count > LISTED_POINTS) return t(`board.capture.many.${captor}`, { count });
  return t(`board.capture.few.${captor}`, { count, points: formatList(stones) });
}

export function describeGroup(color: Color, { liberties }: Group): string {
  const count = liberties.length;
  if (count === 1) return t(`board.group.atari.${color}`, { point: liberties[0] ?? "" });
  if (count === 0 || count > LISTED_POINTS) return t(`board.group.many.${color}`, { count });
  return t(`board.group.few.${color}`, { count, points: formatList(liberties) });
}

export function describeFlip(center: string, { joins, captures }: FlipPreview): string {
  const sentence = t("board.flip.preview", { point: center, points: formatList(joins) });
  return captures.length > 0 ? `${sentence} ${t("board.flip.captures", { count: captures.length })}` : sentence;
}

/** What a screen reader says of a point. */
export interface PointFacts {
  name: string;
  stone: Color | undefined;
  classes: readonly string[];
  mark: string;
  label: string;
  links: readonly string[] | undefined;
  more: readonly string[];
}

export function describePoint({ name, stone, classes, mark, label, links, more }: PointFacts): string {
  const parts = [t(`board.point.${stone ?? "empty"}`, { point: name })];
  for (const state of SPOKEN_CLASSES) if (classes.includes(state)) parts.push(t(`board.state.${state}`));
  if (mark) parts.push(t(`board.mark.${mark}`));
  if (label) parts.push(t("board.label", { label }));
  parts.push(...more);
  if (links) parts.push(t("board.links", { points: links.join(", ") }));
  return parts.join(", ");
}
