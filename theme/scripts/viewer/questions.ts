/** The places where a game stops to ask the reader for the next move. */
import type { Step } from "./tree";

export class Questions {
  /** The steps whose next move has not been found or shown yet. */
  private readonly open: Set<number>;

  constructor(figure: HTMLElement) {
    const asked = [...figure.querySelectorAll<HTMLElement>(".viewer-question")];
    this.open = new Set(asked.map(({ dataset }) => Number(dataset.step?.slice(1))));
  }

  isOpen(step: Step | undefined): boolean {
    return step !== undefined && this.open.has(step.index);
  }

  close(step: Step): void {
    this.open.delete(step.index);
  }

  /** Returns the step at which a jump along a line ends: its target, or the first open question on the way. */
  stop(line: Step[], from: Step, to: Step): Step {
    return line.slice(line.indexOf(from), line.indexOf(to)).find((step) => this.isOpen(step)) ?? to;
  }
}

/** Puts the moves that can follow a step in an order that does not tell which was played. */
export function inNeutralOrder(steps: Step[]): Step[] {
  return [...steps].sort((a, b) => (a.move?.action ?? "").localeCompare(b.move?.action ?? "", "en", { numeric: true }));
}
