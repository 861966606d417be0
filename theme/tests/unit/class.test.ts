import { findHandIns, type HandIn, packHandIn } from "../../scripts/homework/hand-in";
import { type Homework, readHomework, writeHomework } from "../../scripts/homework/link";
import { keepHandIn, listHandIns } from "../../scripts/homework/stored";
import { type Attempt, outcomeOf } from "../../scripts/lesson/attempt";
import { attemptAt, parse } from "../../scripts/lesson/progress";
import { mergeFile, readProfileFile } from "../../scripts/pupils/file";
import { read, write } from "../../scripts/site/storage";
import { same } from "./check";

const homework: Homework = {
  id: "a",
  title: "週 1 & 100% +#",
  tasks: [
    { kind: "page", route: "/lessons/囲碁/a b@c/" },
    { kind: "set", route: "/week:1/", set: "隅.1", range: [2, 30] },
    { kind: "puzzles", count: 6, game: "go", grades: [2, 10], themes: ["net", "throw-in"] },
  ],
};

function handIn(made: number, attempt: Attempt): HandIn {
  return { homework, pupil: { id: "p", name: "Ana" }, made, attempts: new Map([["/a/#b", attempt]]) };
}

export function homeworkSurvivesItsLinkAndNoShorterLinkPasses(): void {
  const { hash } = new URL(`https://example.org/#${writeHomework(homework)}`);
  same("the homework", readHomework(hash), homework);
  for (let length = 0; length < hash.length; length++) {
    same(`the first ${length} characters`, readHomework(hash.slice(0, length)), "damaged");
  }
}

export async function noChangedCharacterGivesOtherResults(): Promise<void> {
  const sound = handIn(1, { solved: true, mistakes: 2, helped: false, wrong: ["A1"] });
  const text = await packHandIn(sound);
  for (let place = 0; place < text.length; place += 5) {
    for (const found of await findHandIns(`${text.slice(0, place)}q${text.slice(place + 1)}`)) {
      if (typeof found === "object") same(`a change at ${place}`, await packHandIn(found), text);
    }
  }
}

export async function aFreshStartCannotImproveAResult(): Promise<void> {
  const struggled = handIn(1, { solved: false, mistakes: 3, helped: false, wrong: ["A1"] });
  const flawless = handIn(2, { solved: true, mistakes: 0, helped: false });
  const receipts: string[] = [];
  for (const each of [struggled, flawless, struggled, flawless]) receipts.push(await keepHandIn(each));
  same("the receipts", receipts, ["added", "updated", "repeated", "repeated"]);
  const kept = await listHandIns(homework);
  same("the outcomes", kept.map(({ attempts }) => outcomeOf(attempts.get("/a/#b"))), ["retries"]);
}

export function olderProgressGetsAnOutcome(): void {
  const exercises = {
    "/a/#1": { solved: 9, misses: [] },
    "/a/#2": { solved: 9, misses: [8] },
    "/a/#3": { solved: 9, misses: [10] },
    "/a/#4": { misses: [8] },
  };
  const progress = parse(JSON.stringify({ format: "hoshi-progress", version: 1, exercises }));
  if (typeof progress === "string") throw new Error(progress);
  const outcomes = Object.keys(exercises).map((key) => outcomeOf(attemptAt(progress, key)));
  same("the outcomes", outcomes, ["first", "retries", "first", "tried"]);
}

export async function aFileStaysInItsProfileAndKeepsTheNewerGame(): Promise<void> {
  const [older, newer] = ['{"updated":1}', '{"updated":2}'];
  write("table:a", older);
  write("table:b", newer);
  const stored = { "table:a": newer, "table:b": older, "@ben:progress": "x", "device:profile": "ben", light: "night" };
  const text = JSON.stringify({ format: "hoshi-progress", version: 1, stored });
  const file = await readProfileFile(new File([text], "file.json"));
  if (typeof file === "string") throw new Error(file);
  mergeFile(file, "");
  same("the storage", Object.keys(stored).map((key) => read(key)), [newer, newer, null, null, null]);
}
