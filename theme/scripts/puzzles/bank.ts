/**
 * The puzzles of a site. Their page holds only a table of contents. From it, a list of ids is fetched
 * for each grade that is wanted, and a part for each puzzle that is shown.
 */
import { fetchAttached, type Packed, readIndex, unpack } from "../lesson/packed";
import { loadMessages, t } from "../site/messages";

/** The route under which progress on puzzles is kept. */
export const PUZZLES_ROUTE = "/puzzles/";

/** `gradeIndex` in generator/internal/blocks/lesson/bank.go. */
interface GradeIndex {
  grade: number;
  /** The URL of its list of ids. */
  list: string;
  /** Those that at least one of its puzzles has. */
  themes: string[];
}

interface GameIndex {
  game: string;
  /** The easiest first. */
  grades: GradeIndex[];
  /** A URL. */
  symmetries?: string;
}

interface BankIndex {
  games: GameIndex[];
  /** In the order in which a learner meets them. */
  themes: string[];
  /** The first id and the URL of each part. The puzzles are sorted by id. */
  parts: [first: string, url: string][];
}

export interface Puzzle extends Packed {
  grade: number;
}

export function themeName(theme: string): string {
  return t(`puzzles.theme.${theme}`);
}

export function gameOf(puzzle: Puzzle): string {
  return puzzle.script.record?.game ?? "";
}

export class Bank {
  private readonly index: BankIndex;

  /** `block` may be on this page or on a fetched one. */
  constructor(readonly block: HTMLElement) {
    this.index = readIndex(block);
  }

  get games(): string[] {
    return this.index.games.map(({ game }) => game);
  }

  private of(game: string): GameIndex | undefined {
    return this.index.games.find((each) => each.game === game);
  }

  /** On a board that is no grid: the names of its points, and then their names after each way to turn it. */
  async symmetries(game: string): Promise<string[][] | undefined> {
    const url = this.of(game)?.symmetries;
    return url ? fetchAttached<string[][]>(url) : undefined;
  }

  /** The themes that a game has puzzles on. */
  themes(game: string): string[] {
    return this.index.themes.filter((theme) => this.grades(game, [theme]).length > 0);
  }

  /** The grades that have a puzzle on any of some themes. No themes stands for all. */
  grades(game: string, themes: string[] = []): number[] {
    const fits = (index: GradeIndex): boolean =>
      themes.length === 0 || themes.some((theme) => index.themes.includes(theme));
    return (this.of(game)?.grades ?? []).filter(fits).map(({ grade }) => grade);
  }

  /** The ids of a grade's puzzles on any of some themes, always in the same order. No themes stands for all. */
  async ids(game: string, grade: number, themes: string[] = []): Promise<string[]> {
    const url = this.of(game)?.grades.find((index) => index.grade === grade)?.list;
    const list = url ? await fetchAttached<[id: string, ...themes: string[]][]>(url) : [];
    const fitting = list.filter(([, ...own]) => themes.length === 0 || themes.some((theme) => own.includes(theme)));
    return fitting.map(([id]) => id);
  }

  /** Returns nothing if the bank has no such puzzle. */
  async fetch(id: string): Promise<Puzzle | undefined> {
    const url = this.index.parts.filter(([first]) => first <= id).at(-1)?.[1];
    const part = url ? await fetchAttached<Puzzle[]>(url) : [];
    return part.find(({ script }) => script.id === id);
  }

  /** Returns a new panel for a puzzle. */
  async panel(puzzle: Puzzle): Promise<HTMLElement> {
    await loadMessages();
    const panel = unpack(this.block, puzzle);
    panel.dataset.route = PUZZLES_ROUTE;
    if (!puzzle.prompt) panel.querySelector(".panel-prompt")?.append(describeTask(puzzle));
    return panel;
  }
}

function describeTask({ script: { goal } }: Puzzle): string {
  if (!goal) return t("lesson.prompt.problem");
  const [point = "", other = ""] = goal.points;
  const task = t(`lesson.goal.${goal.kind}`, { point, other });
  const lesser = goal.result === "ko" || goal.result === "seki" ? t(`puzzles.result.${goal.result}`) : "";
  const limit = goal.within > 0 && goal.kind === "capture" ? t("puzzles.within", { count: goal.within }) : "";
  const chase = goal.byAtari ? t("puzzles.by-atari") : "";
  return [task, lesser, limit, chase].filter(Boolean).join(" ");
}
