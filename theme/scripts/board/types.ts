/** What the engine's `writeBoard` sends. Points and actions are named as in records: "E5", "@e4", "pass". */

import type { Color } from "../engine/client";

/** The state of each element of a skeleton, in document order. */
export interface Frame {
  /** For each point: its classes, its mark's path, its label and its mark's code. */
  points: string[][];
  edges: boolean[];
  tiles: boolean[];
}

/** An action that has been played. */
export interface Move {
  action: string;
  color: Color;
  captured: string[];
}

export interface Group {
  stones: string[];
  liberties: string[];
}

/** What a legal flip would do. */
export interface FlipPreview {
  /** The points that the center would be joined to. */
  joins: string[];
  captures: string[];
  /** The indices of the edges and tiles that would come or go. */
  edges: number[];
  tiles: number[];
}

/** Everything that a live board needs for one position. */
export interface BoardView {
  /** Equal for views that fit the same skeleton. */
  shape: string;
  /** The SVG, left out when the request said that this shape is already drawn. */
  skeleton?: string;
  frame: Frame;
  toPlay: Color;
  last?: Move;
  groups: Group[];
  /** The reason for each placement on an empty point, and each flip at a center, that is not allowed. */
  refused: Record<string, string | undefined>;
  /** Why no action at all can be played, if so. */
  stopped?: string;
  /** The legal flips by center, in games that have flips. */
  flips?: Record<string, FlipPreview | undefined>;
  /** The points joined to each point, in games that have flips. */
  links?: Record<string, string[] | undefined>;
}

/** What a layer adds to one point. */
export interface Overlay {
  /** CSS classes, separated by spaces: see styles/board/cues.css. */
  classes?: string;
  label?: string;
  /** Localized words to add to the point's spoken name. */
  spoken?: string;
}

/** Overlays by point. */
export type Layer = Record<string, Overlay | undefined>;

/** Returns a layer that gives the same classes to each point. */
export function layerOf(classes: string, points: readonly string[]): Layer {
  return Object.fromEntries(points.map((point) => [point, { classes }]));
}

export function opponent(color: Color): Color {
  return color === "black" ? "white" : "black";
}

/** The point of a placement or a flip. */
export function pointOf(action: string): string {
  return action.replace("@", "");
}
