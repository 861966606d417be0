/** Looks things up in the author's move tree. `played` is the actions so far. */
import type { Line, TextID } from "./script";

/** The build writes each line as the learner's action, the reply, and so on. */
function isLearners(index: number): boolean {
  return index % 2 === 0;
}

export class Tree {
  constructor(private readonly lines: Line[] = []) {}

  private through(played: string[]): Line[] {
    return this.lines.filter(({ moves }) => played.every((action, index) => moves[index] === action));
  }

  isRight(played: string[]): boolean {
    return this.through(played).some(({ right }) => right);
  }

  /** The next action of the first solution that goes on from here. The opponent takes any of the author's choices. */
  next(played: string[]): string | undefined {
    const solutions = this.through(played).filter(({ right, moves }) => right && moves.length > played.length);
    const choices = isLearners(played.length) ? [] : solutions.filter(({ choice }) => choice);
    const actions = [...new Set(choices.map(({ moves }) => moves[played.length]))];
    return actions[Math.floor(Math.random() * actions.length)] ?? solutions[0]?.moves[played.length];
  }

  /** The rest of the first mistake that passes through here, if there is one. */
  refutation(played: string[]): string[] | undefined {
    return this.through(played)
      .find(({ right, branch }) => !right && !branch)
      ?.moves.slice(played.length);
  }

  /** The comment on the last action. */
  comment(played: string[]): TextID | undefined {
    return this.through(played).find(({ moves, why }) => why && moves.length === played.length)?.why;
  }

  /** The labels and shapes on the last action. */
  marks(played: string[]): string[][] {
    return this.through(played).find(({ moves, marks }) => marks && moves.length === played.length)?.marks ?? [];
  }

  /** Whether the learner has to pass in some solution. */
  get needsPass(): boolean {
    return this.lines.some(({ moves }) => moves.some((action, index) => action === "pass" && isLearners(index)));
  }
}
