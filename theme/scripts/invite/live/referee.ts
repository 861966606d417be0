/**
 * Works out a live table's game from its two logs. The same logs give the same game in every
 * browser. The engine checks each action, and a line that is out of place or illegal is passed over.
 */
import { opponent } from "../../board/types";
import { ask, type Color } from "../../engine/client";
import type { Change } from "../../table/controller";
import type { Game } from "../../table/game";
import { type Applied, applyIntents, type Intent, rematch } from "../../table/intents";
import type { Position } from "../../table/ops";
import { BadLink, gameOf, unpack } from "../parcel";
import type { LogLine, Role } from "./ledger";

/** What one player may ask of the other. */
export type RequestKind = "undo" | "again";

export interface Standing {
  /** Both seats are remote, and the cursor is at the end. */
  readonly game: Game;
  readonly position: Position;
  readonly hostColor: Color;
  /** Counts the games at this table, from 1. */
  readonly round: number;
  /** Only a person is asked to agree. */
  readonly guest: "nobody" | "person" | "cpu";
  readonly request?: { kind: RequestKind; by: Role; refused?: boolean } | undefined;
  /** How often the game has changed, and the last change. */
  readonly changes: number;
  readonly change: Change;
}

export function colorOf({ hostColor }: Standing, role: Role): Color {
  return role === "host" ? hostColor : opponent(hostColor);
}

/**
 * Each line comes after those that its writer had seen. Of two that crossed, the host's comes first,
 * unless the guest's is Done: then nobody can reopen a result by claiming not to have seen it.
 */
function interleave(host: LogLine[], guest: LogLine[]): LogLine[] {
  const order: LogLine[] = [];
  const taken = { host: 0, guest: 0 };
  for (;;) {
    const [hostLine, guestLine] = [host[taken.host], guest[taken.guest]];
    const hostReady = hostLine !== undefined && hostLine.seen <= taken.guest;
    const guestReady = guestLine !== undefined && guestLine.seen <= taken.host;
    const guestIsDone = guestReady && guestLine.verb === "done";
    if (hostReady && !guestIsDone) {
      order.push(hostLine);
      taken.host++;
    } else if (guestReady) {
      order.push(guestLine);
      taken.guest++;
    } else {
      return order;
    }
  }
}

async function withPosition(game: Game): Promise<Applied> {
  return { game, position: await ask("position", { record: game.record, drawn: "" }) };
}

function moveOn(from: Standing, next: Applied | undefined, change: Change): Standing | undefined {
  return next && { ...from, ...next, change, changes: from.changes + 1, request: undefined };
}

function apply(from: Standing, intents: Intent[]): Promise<Applied | undefined> {
  const computers = from.guest === "cpu" ? [colorOf(from, "guest")] : [];
  return applyIntents(from.game, intents, { drawn: from.position.board.shape, computers });
}

async function carryOut(from: Standing, intent: Intent, change: Change = intent): Promise<Standing | undefined> {
  return moveOn(from, await apply(from, [intent]), change);
}

async function open({ role, verb, words }: LogLine): Promise<Standing | undefined> {
  if (role !== "host" || verb !== "open") return undefined;
  const parcel = await unpack(words[0] ?? "").catch((error: unknown) => {
    if (error instanceof BadLink) return undefined;
    throw error;
  });
  if (!parcel?.to) return undefined;
  const record = { ...parcel.record, cursor: parcel.record.actions.length, done: [] };
  const opening = await withPosition(gameOf({ record }, "", () => "remote"));
  const start = { hostColor: opponent(parcel.to), round: 1, guest: "nobody", changes: 0 } as const;
  return { ...start, ...opening, change: { type: "open" } };
}

async function grant(from: Standing, kind: RequestKind, to: Role): Promise<Standing | undefined> {
  if (kind === "undo") return carryOut(from, { type: "undo", by: colorOf(from, to) });
  const game = await rematch(from.game);
  const next = { ...from, round: from.round + 1 };
  // The players change colours, unless one of them has stones on the board from the start.
  if (game.record.handicap || game.record.edits) return moveOn(next, await withPosition(game), { type: "open" });
  const seats = { black: game.seats.white, white: game.seats.black };
  const swapped = await withPosition({ ...game, seats });
  return moveOn({ ...next, hostColor: opponent(from.hostColor) }, swapped, { type: "open" });
}

async function request(from: Standing, kind: RequestKind, by: Role): Promise<Standing | undefined> {
  const { position, request: open } = from;
  const possible =
    kind === "undo" ? await apply(from, [{ type: "undo", by: colorOf(from, by) }]) : position.end.phase === "finished";
  if (!possible) return undefined;
  const mutual = kind === "again" && open?.kind === kind && open.by !== by && !open.refused;
  return mutual || from.guest !== "person" ? grant(from, kind, by) : { ...from, request: { kind, by } };
}

/** Returns the standing after a line, or undefined if the line changes nothing. */
export async function follow(from: Standing, line: LogLine): Promise<Standing | undefined> {
  const { role, verb } = line;
  if (verb === "seat" || verb === "cpu") {
    const free = role === "host" && from.guest === "nobody";
    return free ? { ...from, guest: verb === "cpu" ? verb : "person" } : undefined;
  }
  const by = colorOf(from, role);
  if (verb === "resign") return carryOut(from, { type: verb, by });
  // The rest say how many actions came before them, and lapse if that has changed.
  const [first, ...rest] = line.words;
  const at = from.game.record.actions.length;
  if (first !== String(at)) return undefined;
  const asked = from.request?.by !== role && !from.request?.refused ? from.request : undefined;
  switch (verb) {
    case "play":
      return carryOut(from, { type: verb, by, at, action: rest[0] ?? "" });
    case "pass":
      return carryOut(from, { type: verb, by, at });
    case "resume":
      return carryOut(from, { type: verb, by });
    // Both lines name all the dead stones, so Done accepts exactly the marks that its player saw.
    case "mark":
      return carryOut(from, { type: "setMarks", by, stones: rest }, { type: verb, by, stones: [], dead: true });
    case "done":
      return carryOut(from, { type: verb, by, stones: rest });
    case "undo":
    case "again":
      return request(from, verb, role);
    case "agree":
      return asked && grant(from, asked.kind, asked.by);
    case "refuse":
      return asked && { ...from, request: { ...asked, refused: true } };
    default:
      return undefined;
  }
}

/** The lines at the start of a list that are one move after another. */
function leadingMoves(from: Standing, lines: LogLine[]): LogLine[] {
  const { length } = from.game.record.actions;
  const end = lines.findIndex(({ verb, words: [at] }, index) => verb !== "play" || at !== String(length + index));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Follows many moves with one call to the engine. Returns undefined unless `follow` would take each of them. */
async function followMoves(from: Standing, moves: LogLine[]): Promise<Standing | undefined> {
  const intents = moves.map(
    ({ role, words: [at, action = ""] }): Intent => ({ type: "play", by: colorOf(from, role), at: Number(at), action }),
  );
  return moveOn(from, await apply(from, intents), { type: "replace" });
}

export class Referee {
  private standing: Standing | undefined;
  /** The roles of the lines that the standing follows from, in their order. */
  private followed: Role[] = [];

  /** Returns undefined while the table's opening has not arrived. It rejects only if the engine is unavailable. */
  async read(host: LogLine[], guest: LogLine[]): Promise<Standing | undefined> {
    const order = interleave(host, guest);
    // A line that crossed one already followed may belong before it.
    const rewind = !this.standing || this.followed.some((role, index) => order[index]?.role !== role);
    let standing = rewind ? order[0] && (await open(order[0])) : this.standing;
    for (let next = rewind ? 1 : this.followed.length; standing && next < order.length; ) {
      const moves = leadingMoves(standing, order.slice(next));
      const lines = order.slice(next, next + Math.max(moves.length, 1));
      const together = moves.length > 1 && (await followMoves(standing, moves));
      if (together) standing = together;
      else for (const line of lines) standing = (await follow(standing, line)) ?? standing;
      next += lines.length;
    }
    if (rewind && standing) standing = { ...standing, change: { type: "replace" } };
    this.standing = standing;
    this.followed = order.map(({ role }) => role);
    return standing;
  }
}
