/** What choosing a point means. All the rules in it are looked up in the engine's view. */
import type { Mode } from "./modes";
import { type BoardView, type FlipPreview, type Group, type Layer, layerOf } from "./types";

/** What the visitor has singled out on the board without playing. */
export type Selection =
  | { kind: "group"; point: string; group: Group }
  | { kind: "pending"; point: string }
  | { kind: "flip"; point: string; preview: FlipPreview }
  | { kind: "refused"; point: string; action: string; reason: string };

export function selectGroup(view: BoardView, point: string): Selection | undefined {
  const group = view.groups.find(({ stones }) => stones.includes(point));
  return group && { kind: "group", point, group };
}

/** Returns what trying to play on a point leads to; "pending" is a legal placement. */
export function selectToPlay(view: BoardView, point: string, mode: Mode): Selection {
  const group = selectGroup(view, point);
  if (group) return group;
  const action = mode === "flip" ? `@${point}` : point;
  const reason = view.stopped ?? view.refused[action];
  if (reason) return { kind: "refused", point, action, reason };
  if (mode === "place") return { kind: "pending", point };
  const preview = view.flips?.[point];
  return preview ? { kind: "flip", point, preview } : { kind: "refused", point, action, reason: "not-a-center" };
}

export function selectionLayer(view: BoardView, selection: Selection | undefined): Layer {
  switch (selection?.kind) {
    case "group":
      return { ...layerOf("group", selection.group.stones), ...layerOf("liberty", selection.group.liberties) };
    case "pending":
      return layerOf(`pending ghost-${view.toPlay}`, [selection.point]);
    case "flip":
      return { ...layerOf("chosen", [selection.point]), ...layerOf("doomed", selection.preview.captures) };
    case "refused":
      return layerOf("refused", [selection.point]);
    default:
      return {};
  }
}

/** Rings the legal flip centers and crosses the forbidden ones. */
export function centersLayer(view: BoardView): Layer {
  const barred = Object.keys(view.refused).flatMap((action) => (action.startsWith("@") ? [action.slice(1)] : []));
  return { ...layerOf("center", Object.keys(view.flips ?? {})), ...layerOf("barred", barred) };
}
