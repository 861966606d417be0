/** What Hoshi has to say of a position. Each statement is tagged with how sure it is. */
import { type Layer, pointOf } from "../board/types";
import { element } from "../site/dom";
import { formatList, t } from "../site/messages";

export type Certainty = "proved" | "estimated" | "unproved" | "unsound";

export function finding(certainty: Certainty, ...sentences: string[]): HTMLElement {
  const tag = element("strong", { class: "tag" }, t(`study.certainty.${certainty}`));
  return element("p", { class: `finding ${certainty}` }, tag, " ", sentences.filter(Boolean).join(" "));
}

export function remark(text: string): HTMLElement {
  return element("p", { class: "finding" }, text);
}

export function nameAction(action: string): string {
  if (action === "pass") return t("study.action.pass");
  return action.startsWith("@") ? t("study.action.flip", { point: pointOf(action) }) : action;
}

export function listActions(actions: readonly string[]): string {
  return formatList(actions.map(nameAction));
}

/** Rings the points of some moves and labels them. Where two moves share a point, the earlier gives its label. */
export function labelMoves(moves: readonly string[], labelOf: (index: number) => string): Layer {
  const layer: Layer = {};
  for (const [index, move] of moves.entries()) {
    layer[pointOf(move)] ??= { classes: "hint advised", label: labelOf(index) };
  }
  return layer;
}
