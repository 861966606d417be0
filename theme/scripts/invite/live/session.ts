/**
 * A visit to a live table: it writes this player's intents to the ledger, and shows the game that the ledger holds.
 *
 * The browsers never send each other a game, only what each player did:
 *
 * 1. An intent becomes a line of this player's signed log (ledger.ts).
 * 2. exchange.ts decides what to send and when, message.ts seals it, and mailbox.ts posts it to the relay.
 * 3. The friend's lines come back the same way.
 * 4. referee.ts merges the two logs, and has the engine apply them. The same logs give the same game.
 *
 * tables.ts starts and stops sessions, after first-visit.ts has asked a newcomer to join or to watch.
 */
import { config } from "../../site/config";
import { t } from "../../site/messages";
import { prefix } from "../../site/storage";
import type { Change, Remote } from "../../table/controller";
import { atEnd, cursorOf, type Game, type Seat } from "../../table/game";
import type { Intent } from "../../table/intents";
import { showNotice } from "../../table/notices";
import type { TablePage } from "../../table/page";
import type { CPUSeat } from "../../table/strength";
import { cpuName } from "../../table/words";
import { encode, utf8 } from "../bytes";
import { liveFragment } from "../links";
import { changeBetween, changeOf, type MarkChange, sameNames, withChange } from "../marks";
import { cleanName } from "../parcel";
import { Exchange } from "./exchange";
import type { TableKeys } from "./keys";
import { Ledger, otherRole, type Page, ROLES, type Role } from "./ledger";
import type { Message } from "./message";
import { colorOf, follow, Referee, type Standing } from "./referee";
import { findTable, gameID, type StoredTable, splitGameID, storeTable } from "./stored";

/** How long to wait for another tab's lock, in milliseconds. */
const LOCK_PATIENCE = 5000;
/** How long leaving a table waits for the relay to hear of it, and how often it looks. */
const CLOSING_WAIT = { longest: 4000, step: 50 };

/** A change of marks that was made here, and how long the two logs were before it. */
interface OwnMark {
  at: string;
  change: MarkChange;
  ownLines: number;
  otherLines: number;
}

export class Session implements Remote {
  readonly ledger: Ledger;
  exchange: Exchange | undefined;
  /** What the table shows; undefined until the opening has arrived. */
  standing: Standing | undefined;
  private readonly referee = new Referee();
  private queue: Promise<unknown> = Promise.resolve();
  private showing: Promise<void> = Promise.resolve();
  private showPending = false;
  private closed = false;
  private ownMarks: OwnMark[] = [];

  constructor(
    private readonly tablePage: TablePage,
    readonly keys: TableKeys,
    readonly stored: StoredTable,
    private readonly onChange: () => void,
  ) {
    this.ledger = new Ledger(keys, stored.invitation.host);
    let saved = stored.delivered;
    void this.change(async () => {
      await this.take(stored.pages);
      if (this.closed) return;
      this.exchange = new Exchange(config.relay, keys, this.ledger, stored, {
        received: (message) => this.change(() => this.receive(message)),
        changed: () => {
          if (stored.delivered !== saved) void this.save();
          saved = stored.delivered;
          if (!this.closed) onChange();
        },
      });
    });
  }

  /** Undefined for a spectator, and for a guest whom the host has yet to seat. */
  get role(): Role | undefined {
    return this.ledger.roleOf(this.stored.identity.key);
  }

  /** Settles once every change so far is shown. */
  async settled(): Promise<void> {
    await this.queue;
    await this.showing;
  }

  close(): void {
    this.closed = true;
    this.exchange?.close();
  }

  async send(intent: Intent, signal?: AbortSignal): Promise<boolean> {
    // The game as its player saw it, whatever arrives before this has its turn.
    const { state } = this.tablePage.controller;
    if (!state || splitGameID(state.game.id).table !== this.keys.id) return false;
    const { kind } = state.game.seats[intent.by];
    if (kind === "remote") return false;
    const seen = this.standing;
    const at = String("at" in intent ? intent.at : state.game.record.actions.length);
    const words = [at];
    if (intent.type === "play") words.push(intent.action);
    if (intent.type === "done") words.push(...(seen?.game.record.dead ?? state.game.record.dead ?? []));
    if (intent.type === "mark") return this.mark(at, changeOf(intent));
    const role = kind === "cpu" ? "guest" : this.role;
    return this.write(role, intent.type, intent.type === "resign" ? [] : words, signal);
  }

  /** Asks for a rematch, or answers the other player's request. */
  say(verb: "again" | "agree" | "refuse"): Promise<boolean> {
    return this.write(this.role, verb, [String(this.standing?.game.record.actions.length)]);
  }

  seatCPU({ level, strength }: CPUSeat): Promise<boolean> {
    return this.write(this.role, "cpu", strength ? [String(level), String(strength)] : [String(level)]);
  }

  /** Tells whoever holds the invitation that the game goes on by link, if the relay can be reached. */
  async closeTable(): Promise<void> {
    await this.change(async () => this.role && !this.ledger.closed && this.append(this.role, "close", []));
    const deadline = Date.now() + CLOSING_WAIT.longest;
    while (this.exchange?.delivery === "sending" && !this.exchange.trouble && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, CLOSING_WAIT.step));
    }
    this.close();
  }

  /** A line names all the dead stones, so the change is made to the latest marks, even if they are not shown yet. */
  private async mark(at: string, change: MarkChange): Promise<boolean> {
    const written = await this.change(async () => {
      const { role, ledger } = this;
      const before = (await this.read())?.game.record.dead ?? this.tablePage.controller.state?.count?.dead;
      if (!role || !before) return false;
      const after = withChange(before, change);
      if (sameNames(before, after)) return false;
      const made = {
        at,
        change,
        ownLines: ledger.lines(role).length,
        otherLines: ledger.lines(otherRole(role)).length,
      };
      const valid = await this.appendIfValid(role, "mark", [at, ...after]);
      if (valid) this.ownMarks.push(made);
      return valid;
    });
    await this.showing;
    return written;
  }

  /** Of two lines of marks that cross, the later replaces the earlier. Making that change again lets both count. */
  private repeatCrossedMarks(): void {
    if (!this.role || this.ownMarks.length === 0) return;
    const others = this.ledger.lines(otherRole(this.role));
    const crossed = this.ownMarks.filter(({ ownLines, otherLines }) =>
      others.slice(otherLines).some(({ verb, seen }) => verb === "mark" && seen <= ownLines),
    );
    this.ownMarks = this.ownMarks.filter((mark) => !crossed.includes(mark));
    for (const { at, change } of crossed) void this.mark(at, change);
  }

  private async write(role: Role | undefined, verb: string, words: string[], signal?: AbortSignal): Promise<boolean> {
    const written = await this.change(async () => role !== undefined && this.appendIfValid(role, verb, words, signal));
    await this.showing;
    return written;
  }

  private async appendIfValid(role: Role, verb: string, words: string[], signal?: AbortSignal): Promise<boolean> {
    const standing = await this.read();
    if (!standing || this.closed || this.ledger.closed) return false;
    const valid = await this.tablePage.controller.retrying(() => follow(standing, { role, seen: 0, verb, words }));
    return valid !== undefined && !signal?.aborted && this.append(role, verb, words);
  }

  private async append(role: Role, verb: string, words: string[]): Promise<boolean> {
    const pages = await this.ledger.append(role, verb, words, this.stored.identity);
    if (pages.length === 0) showNotice("table", { text: t("invite.full") });
    // Stored before it is sent: a player who forgot a line could sign another in its place.
    this.store();
    this.exchange?.publish(pages);
    return pages.length > 0;
  }

  private async receive({ key, pages, join }: Message): Promise<void> {
    await this.take(pages);
    this.repeatCrossedMarks();
    const canSeat = this.role === "host" && !this.ledger.seating && !this.ledger.closed;
    if (join === undefined || !canSeat || this.ledger.roleOf(key)) return;
    await this.append("host", "seat", [key, encode(utf8(cleanName(join)))]);
  }

  private async take(pages: Page[]): Promise<void> {
    for (const page of pages) await this.ledger.accept(page);
  }

  /** Makes one change to the ledger at a time, after taking in what other tabs of this browser have stored. */
  private change<Result>(task: () => Promise<Result>): Promise<Result> {
    const run = async (): Promise<Result> => {
      const latest = findTable(this.keys.id);
      await this.take(latest?.pages ?? []);
      this.stored.delivered = Math.max(this.stored.delivered, latest?.delivered ?? 0);
      const result = await task();
      this.store();
      this.showSoon();
      return result;
    };
    const result = this.queue.then(() => underLock(`${prefix}live:${this.keys.id}`, run));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private save(): Promise<void> {
    return this.change(async () => {});
  }

  private store(): void {
    if (this.closed) return;
    this.stored.pages = this.ledger.pages;
    storeTable(this.keys.id, this.stored);
  }

  private read(): Promise<Standing | undefined> {
    return this.tablePage.controller.retrying(() =>
      this.referee.read(this.ledger.lines("host"), this.ledger.lines("guest")),
    );
  }

  /** Many messages in a row are shown as one change. */
  private showSoon(): void {
    if (this.showPending) return;
    this.showPending = true;
    this.showing = this.showing
      .then(async () => {
        const reading = this.queue.then(() => {
          this.showPending = false;
          return this.read();
        });
        this.queue = reading.catch(() => undefined);
        const standing = await reading;
        if (standing && !this.closed) await this.show(standing);
        if (!this.closed) this.onChange();
      })
      .catch(reportError);
  }

  private seat(standing: Standing, role: Role): Seat {
    const seating = role === "guest" ? this.ledger.seating : undefined;
    const kind = role === this.role ? "human" : "remote";
    if (!seating) return { ...standing.game.seats[colorOf(standing, role)], kind } as Seat;
    if ("name" in seating) return { kind, name: seating.name };
    const { level, strength } = seating;
    return this.role ? { kind: "cpu", level, strength } : { kind, name: cpuName(level, strength) };
  }

  private async show(standing: Standing): Promise<void> {
    const { controller } = this.tablePage;
    const before = this.standing;
    const seats = { ...standing.game.seats };
    for (const role of ROLES) seats[colorOf(standing, role)] = this.seat(standing, role);
    const game: Game = { ...standing.game, id: gameID(this.keys.id, standing.round), seats, via: "relay" };
    const shown = controller.state?.game;
    if (shown?.id !== game.id) {
      this.stored.round = standing.round;
      await this.save();
      if (this.closed) return;
      // The table takes the place of its invitation in the history, or Back would lead straight to it again.
      const fragment = liveFragment(this.stored.invitation);
      await this.tablePage.sitDown(game, { fragment, replace: !shown && location.hash !== "" });
    } else if (differs(shown, game)) {
      const single = before !== undefined && standing.changes === before.changes + 1;
      const change = single ? explain(standing.change, shown, game) : undefined;
      await controller.replace((now) => (now.id === game.id ? withCursorOf(now, game) : now), change);
    }
    this.standing = standing;
  }
}

async function underLock<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
  let started = false;
  try {
    return await navigator.locks.request(name, { signal: AbortSignal.timeout(LOCK_PATIENCE) }, () => {
      started = true;
      return task();
    });
  } catch (error) {
    if (started) throw error;
    return task();
  }
}

/** Until someone marks a stone, the dead stones are the ones that this browser found. */
function differs(shown: Game, game: Game): boolean {
  const summary = ({ record, seats }: Game): string => {
    const dead = game.record.dead && [...(record.dead ?? [])].sort();
    return JSON.stringify([record.actions, dead, seats, record.done ?? [], record.resumedAt]);
  };
  return summary(shown) !== summary(game);
}

/** Someone who is looking back at earlier moves is not pulled away from them. */
function withCursorOf(shown: Game, game: Game): Game {
  const cursor = Math.min(atEnd(shown) ? Number.POSITIVE_INFINITY : cursorOf(shown), game.record.actions.length);
  return { ...game, record: { ...game.record, cursor } };
}

/** Fills in which stones a change of marks was about. */
function explain(change: Change, shown: Game, game: Game): Change {
  if (change.type !== "mark") return change;
  const { dead, alive } = changeBetween(shown.record.dead ?? [], game.record.dead ?? []);
  return { ...change, dead: dead.length > 0, stones: [...(dead.length > 0 ? dead : alive)] };
}
