import type { LogLine, Role } from "../../scripts/invite/live/ledger";
import { Referee, type Standing } from "../../scripts/invite/live/referee";
import { pack } from "../../scripts/invite/parcel";
import { same } from "./check";

/** Lines as a log writes them: "SEEN VERB WORDS…". */
function log(role: Role, ...texts: string[]): LogLine[] {
  return texts.map((text) => {
    const [seen, verb = "", ...words] = text.split(" ");
    return { role, seen: Number(seen), verb, words };
  });
}

/** The host's log, as Black. Its first two lines open the table and seat a person. */
async function hostLog(...texts: string[]): Promise<LogLine[]> {
  const record = { format: "hoshi-record", version: 1, game: "go", size: 5, rules: "chinese" } as const;
  const opening = await pack({ record: { ...record, actions: [] }, to: "white" });
  return log("host", `0 open ${opening}`, "0 seat key Qm8", ...texts);
}

async function read(host: string[], guest: string[], referee = new Referee()): Promise<Standing> {
  const standing = await referee.read(await hostLog(...host), log("guest", ...guest));
  if (!standing) throw new Error("the table did not open");
  return standing;
}

export async function linesOutOfPlaceOrIllegalArePassedOver(): Promise<void> {
  const { game } = await read(["0 play 0 C3", "0 play 1 B2"], ["4 play 1 C3", "4 dance", "4 play 0 A1", "4 play 1 D4"]);
  same("the game", [game.record.rules, game.record.actions], ["chinese", ["C3", "D4"]]);
}

export async function aResignationCountsOutOfTurn(): Promise<void> {
  const { position, game } = await read([], ["2 resign"]);
  same("the end", [position.end.outcome, game.record.edits], [{ by: "resignation", winner: "black" }, undefined]);
}

export async function anUndoNeedsTheOtherPlayersConsent(): Promise<void> {
  const asked = ["0 play 0 C3", "0 undo 1"];
  same("agreed by the asker", (await read([...asked, "0 agree 1"], [])).game.record.actions, ["C3"]);
  same("refused", (await read(asked, ["4 refuse 1", "4 agree 1"])).game.record.actions, ["C3"]);
  same("agreed", (await read(asked, ["4 agree 1"])).game.record.actions, []);
}

export async function doneAcceptsOnlyTheMarksThatItsPlayerSaw(): Promise<void> {
  const host = ["0 play 0 C3", "1 pass 2", "2 done 4 A1"];
  const guest = ["3 play 1 A1", "4 pass 3"];
  same("other marks", (await read(host, [...guest, "5 done 4"])).position.end.phase, "counting");
  same("the same marks", (await read(host, [...guest, "5 done 4 A1"])).position.end.phase, "finished");
}

export async function linesThatCrossedGiveOneGameInWhateverOrderTheyArrive(): Promise<void> {
  const [host, guest] = [["0 play 0 C3", "0 resign"], ["3 play 1 D4"]];
  const late = new Referee();
  await read(host.slice(0, 1), guest, late);
  same("the game", (await read(host, guest, late)).game.record, (await read(host, guest)).game.record);
}

export async function aRematchChangesColours(): Promise<void> {
  const { hostColor, round, game } = await read(["0 resign", "0 again 1"], ["4 again 1"]);
  same("the new game", [hostColor, round, game.record.actions, game.record.rules], ["white", 2, [], "chinese"]);
}
