/** What a player can ask of a table, and what each request does to the game. */
import type { Color, GameRecord } from "../engine/client";
import { COLORS, cursorOf, type Game, seatsOf } from "./game";
import type { Position } from "./ops";

/** Plain data, so that a remote link can carry it. `by` is the seat that asks. */
export type Intent = { by: Color } & (
  | /** `at` is how many actions come before this one; short of the line's end, it replaces the rest. */
  { type: "play"; action: string; at: number }
  | { type: "pass"; at: number }
  | { type: "resign" }
  /** Takes back the seat's last action and everything after it. */
  | { type: "undo" }
  | { type: "mark"; stones: string[]; dead: boolean }
  | { type: "done" }
  | { type: "resume" }
);

/** "counting" is the marking of dead stones; "stopped" is a line at the limit on actions, which has no result. */
export type Phase = "playing" | "counting" | "finished" | "stopped";

export function phaseOf(game: Game, { end, marksDead }: Position): Phase {
  if (end.winner) return "finished";
  if (!marksDead && end.passes >= 2) return "finished";
  if (Math.min(end.passes, game.record.actions.length - (game.resumedAt ?? 0)) >= 2) {
    const agreed = COLORS.every((color) => game.done.includes(color) || game.seats[color].kind === "cpu");
    return agreed ? "finished" : "counting";
  }
  return end.full ? "stopped" : "playing";
}

/** Files may write an action in any letter case. */
export function isResignation(action = ""): boolean {
  return /resign/i.test(action);
}

/** The index of a colour's last action, or -1. */
export function lastActionOf(color: Color, { movers }: Position): number {
  return movers.lastIndexOf(color.charAt(0));
}

/** Returns the game cut to its first actions, with nothing left of its ending. */
function cut(game: Game, length: number): Game {
  const { dead, edits = [], ...rest } = game.record;
  // The edit before a resignation only handed the turn to the loser.
  const resigned = isResignation(rest.actions[length]);
  const kept = edits.filter(
    ({ before, toPlay, ...changes }) =>
      before < length || (before === length && !(resigned && Object.keys(changes).length === 0)),
  );
  const record: GameRecord = { ...rest, actions: rest.actions.slice(0, length), cursor: length };
  if (kept.length > 0) record.edits = kept;
  return { ...game, record, done: [], resumedAt: (game.resumedAt ?? 0) <= length ? game.resumedAt : undefined };
}

function extend(game: Game, at: number, action: string): Game {
  const base = cut(game, at);
  // Someone who is looking back at earlier moves is not pulled away from them.
  const cursor = cursorOf(game) < at ? cursorOf(game) : at + 1;
  return { ...base, record: { ...base.record, actions: [...base.record.actions, action], cursor } };
}

function play(game: Game, position: Position, by: Color, at: number, action: string): Game | undefined {
  const { length } = game.record.actions;
  if (isResignation(action)) return undefined;
  if (at === length) {
    return phaseOf(game, position) === "playing" && position.end.toPlay === by ? extend(game, at, action) : undefined;
  }
  const mayBranch = game.seats[by].kind === "human" && seatsOf(game, "remote").length === 0;
  return mayBranch && at === cursorOf(game) && position.board.toPlay === by ? extend(game, at, action) : undefined;
}

function resign(game: Game, { end }: Position, by: Color): Game {
  const before = game.record.actions.length;
  const { record, ...rest } = extend(game, before, "resign");
  const turn = end.toPlay === by ? {} : { edits: [...(record.edits ?? []), { before, toPlay: by }] };
  return { ...rest, record: { ...record, ...turn, cursor: before + 1 } };
}

/** Returns the game after an intent, or undefined if the intent is out of place. The engine has yet to check it. */
export function applyIntent(game: Game, position: Position, intent: Intent): Game | undefined {
  const phase = phaseOf(game, position);
  const { length } = game.record.actions;
  switch (intent.type) {
    case "play":
      return play(game, position, intent.by, intent.at, intent.action);
    case "pass":
      return play(game, position, intent.by, intent.at, "pass");
    case "resign":
      return phase === "playing" || phase === "counting" ? resign(game, position, intent.by) : undefined;
    case "undo": {
      const index = lastActionOf(intent.by, position);
      return index >= 0 && phase !== "finished" ? cut(game, index) : undefined;
    }
    case "mark": {
      if (phase !== "counting") return undefined;
      const others = (game.record.dead ?? []).filter((stone) => !intent.stones.includes(stone));
      const dead = intent.dead ? [...others, ...new Set(intent.stones)].sort() : others;
      return { ...game, record: { ...game.record, dead }, done: [] };
    }
    case "done":
      if (phase !== "counting" || game.done.includes(intent.by)) return undefined;
      return { ...game, done: [...game.done, intent.by] };
    case "resume":
      return phase === "counting" ? { ...cut(game, length), resumedAt: length } : undefined;
  }
}
