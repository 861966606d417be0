import type { Task } from "./homework";
export const PUZZLES_ROUTE = "/puzzles/";
type PuzzleTask = Extract<Task, { kind: "puzzles" }>;
export async function choosePuzzles(_task: PuzzleTask, _seed: string): Promise<string[]> {
  return [];
}
export function describePuzzles(_task: PuzzleTask): string {
  return PUZZLES_ROUTE;
}
