import { ask } from "../../scripts/engine/client";
import { write } from "../../scripts/site/storage";
import { readStored, saveKey } from "../../scripts/table/saves";
import version1 from "../testdata/table-endings-v1.json";
import version2 from "../testdata/table-autosave-v2.json";
import { same } from "./check";

/** Stores a save, and returns how the engine says its game ends. */
async function endOf(save: { game: { id: string } }): Promise<unknown[]> {
  write(saveKey(save.game.id), JSON.stringify(save));
  const record = readStored(save.game.id)?.save?.game.record;
  if (!record) throw new Error(`${save.game.id} cannot be read`);
  const { end } = await ask("position", { record, drawn: "" });
  return [end.phase, end.done, end.outcome?.winner];
}

export async function everyEndingOfVersion1Opens(): Promise<void> {
  const ends = [];
  for (const save of version1) ends.push([save.game.id, ...(await endOf(save))]);
  same("the ends", ends, [
    ["counting", "counting", ["black"], undefined],
    ["counted", "finished", ["black", "white"], undefined],
    ["resumed", "playing", [], undefined],
    ["resigned", "finished", [], "white"],
  ]);
}

export async function version2Opens(): Promise<void> {
  same("the end", await endOf(version2), ["counting", ["white"], undefined]);
}
