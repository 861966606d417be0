/** The positions of a block, as generator/internal/blocks/viewer wrote them: each is its difference from its parent. */
import type { BoardView, Group, Move } from "../board/types";

interface StepData {
  parent: number;
  /** Of the last move. */
  number: number;
  move?: Move;
  points?: Record<string, string[]>;
  edges?: boolean[];
  tiles?: boolean[];
  links?: Record<string, string[]>;
  groups?: Group[];
  /** The first stone of each of the parent's groups that is no more. */
  gone?: string[];
  /** SVG for its arrows and lines. */
  pointers?: string;
}

export interface Step extends StepData {
  index: number;
  previous: Step | undefined;
  /** The first continues the line. */
  children: Step[];
}

export class Tree {
  readonly opening: Step;
  /** The board's SVG without its closing tag. */
  private readonly skeleton: string;

  constructor(json: string) {
    const data: { skeleton: string; opening: number; steps: StepData[] } = JSON.parse(json);
    const steps: Step[] = [];
    for (const [index, own] of data.steps.entries()) {
      const step: Step = { ...own, index, previous: steps[own.parent], children: [] };
      step.previous?.children.push(step);
      steps.push(step);
    }
    const opening = steps[data.opening];
    if (!opening) throw new Error("a viewer has no positions");
    this.opening = opening;
    this.skeleton = data.skeleton;
  }

  view(step: Step): BoardView {
    const pointers = step.pointers ?? "";
    const view: BoardView = {
      shape: `viewer${pointers}`,
      skeleton: `${this.skeleton}${pointers}</svg>`,
      frame: { points: [], edges: [], tiles: [] },
      toPlay: "black", // nothing can be played here
      groups: [],
      refused: {},
    };
    for (const { points = {}, edges, tiles, links, groups = [], gone = [] } of pathTo(step)) {
      for (const [index, point] of Object.entries(points)) view.frame.points[Number(index)] = point;
      if (edges && tiles && links) {
        view.frame = { points: view.frame.points, edges, tiles };
        view.links = links;
      }
      view.groups = [...view.groups.filter(({ stones }) => !gone.includes(stones[0] ?? "")), ...groups];
    }
    if (step.move) view.last = step.move;
    return view;
  }
}

function pathTo(step: Step): Step[] {
  const path: Step[] = [];
  for (let at: Step | undefined = step; at; at = at.previous) path.push(at);
  return path.reverse();
}

/** The whole line that runs through a step, from the start to its end. */
export function lineThrough(step: Step): Step[] {
  const line = pathTo(step);
  for (let next = step.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

/** The step at which the way to this one leaves the main line, if it does. */
export function forkOf(step: Step): Step | undefined {
  return pathTo(step).find((at) => at.previous && at.previous.children[0] !== at)?.previous;
}
