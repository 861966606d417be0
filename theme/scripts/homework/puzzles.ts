/** Puzzles as homework: choosing them from the bank, and naming the choice. */
import { loadBank } from "../lesson/load";
import { themeName } from "../puzzles/bank";
import { formatList, formatNumber, t } from "../site/messages";
import { hash, type Task } from "./link";

export type PuzzleTask = Extract<Task, { kind: "puzzles" }>;

/**
 * Returns the same puzzles for everyone, the easiest first. Each draws a lot from its own id and the seed,
 * and the lowest lots win. So when the bank changes a little, the choice changes as little as it can.
 */
export async function choosePuzzles(task: PuzzleTask, seed: string): Promise<string[]> {
  const bank = await loadBank();
  const [lowest, highest] = task.grades;
  const grades = bank.grades(task.game, task.themes).filter((grade) => grade >= lowest && grade <= highest);
  const byGrade = await Promise.all(grades.map((grade) => bank.ids(task.game, grade, task.themes)));
  const candidates = byGrade.flat();
  const lots = candidates.map((id) => ({ id, lot: hash(`${id} drawn for ${seed}`) }));
  lots.sort((a, b) => (a.lot < b.lot ? -1 : 1));
  const winners = new Set(lots.slice(0, task.count).map(({ id }) => id));
  return candidates.filter((id) => winners.has(id));
}

export async function describePuzzles({
  game,
  themes: wanted,
  grades: [lowest, highest],
}: PuzzleTask): Promise<string> {
  // A link can name any theme, and only the bank's are sure to have a name.
  const themes = (await loadBank()).themes(game).filter((theme) => wanted.includes(theme));
  const topic = themes.length > 0 ? formatList(themes.map(themeName)) : t("puzzles.title");
  const grades = lowest === highest ? formatNumber(lowest) : `${formatNumber(lowest)}–${formatNumber(highest)}`;
  return t("homework.puzzles", { topic, grades });
}
