/** Works out which exercises homework stands for, on the site as it is today. */
import { listExercises, listSets, NoSuchExercise, pageTitle } from "../lesson/load";
import { exerciseKey } from "../lesson/progress";
import { PUZZLES_ROUTE } from "../puzzles/bank";
import { t } from "../site/messages";
import type { Homework, Task } from "./link";
import { choosePuzzles, describePuzzles } from "./puzzles";

export const MOST_EXERCISES = 1000;

export interface Exercise {
  route: string;
  id: string;
  /** As in the progress. */
  key: string;
  /** From 1. It is the same on screen, on the worksheet and in the class table. */
  number: number;
  /** The title of its chapter, set or choice of puzzles. */
  topic: string;
}

export interface Contents {
  title: string;
  exercises: Exercise[];
  /** Sentences about what had to be left out. */
  notices: string[];
}

interface Found {
  route: string;
  ids: string[];
  topic: string;
}

async function findTask(task: Task, seed: string): Promise<Found> {
  if (task.kind === "puzzles") {
    return { route: PUZZLES_ROUTE, ids: await choosePuzzles(task, seed), topic: await describePuzzles(task) };
  }
  const { route } = task;
  const title = await pageTitle(route);
  if (task.kind === "page") return { route, ids: (await listExercises(route)).map(({ id }) => id), topic: title };
  const set = (await listSets(route)).find(({ id }) => id === task.set);
  if (!set) return { route, ids: [], topic: `${title} · ${task.set}` };
  const [first, last] = task.range ?? [1, set.ids.length];
  return { route, ids: set.ids.slice(Math.max(first - 1, 0), last), topic: set.title || title };
}

/** What the site no longer has is left out, so that the rest can still be done. */
async function findIfThere(task: Task, seed: string): Promise<Found> {
  try {
    return await findTask(task, seed);
  } catch (error) {
    if (!(error instanceof NoSuchExercise)) throw error;
    return { route: "", ids: [], topic: task.kind === "puzzles" ? t("puzzles.title") : task.route };
  }
}

/** Rejects if the network fails. Await `loadMessages` first. */
export async function findContents(homework: Homework): Promise<Contents> {
  const found = await Promise.all(homework.tasks.map((task) => findIfThere(task, homework.id)));
  const byKey = new Map<string, Exercise>();
  for (const { route, ids, topic } of found) {
    for (const id of ids) {
      const key = exerciseKey(route, id);
      if (!byKey.has(key)) byKey.set(key, { route, id, key, topic, number: byKey.size + 1 });
    }
  }
  const notices = found.filter(({ ids }) => ids.length === 0).map(({ topic }) => t("homework.missing", { topic }));
  if (byKey.size > MOST_EXERCISES) notices.push(t("homework.too-long", { most: MOST_EXERCISES }));
  const topics = [...new Set(found.map(({ topic }) => topic))];
  const title = homework.title || (topics.length <= 2 ? topics.join(t("list.separator")) : t("homework.title"));
  return { title, exercises: [...byKey.values()].slice(0, MOST_EXERCISES), notices };
}
