/** The state of the game at the table. It touches neither the page nor storage: they subscribe to it. */
import { ask } from "../engine/client";
import type { Count } from "../files/count";
import { cursorOf, type Game, seatsOf, wholeRecord } from "./game";
import { applyIntents, type Intent } from "./intents";
import type { Phase, Position } from "./ops";
import { retrying } from "./retry";

export interface TableState {
  readonly game: Game;
  readonly position: Position;
  /** The phase at the end of the line, wherever the cursor is. */
  readonly phase: Phase;
  /** The count of the last position, once both have passed and the engine has made it. */
  readonly count?: Count | undefined;
}

/** Why the state changed. "counted" follows a second pass, when the count is ready. */
export type Change = Intent | { type: "open" | "replace" | "step" | "counted" | "close" };

/** `state` is undefined once the table has been left. */
export type Listener = (state: TableState | undefined, change: Change) => void;

/** A table that is shared with other browsers. It takes the intents, and changes the game with `replace`. */
export interface Remote {
  send(intent: Intent, signal?: AbortSignal): Promise<boolean>;
}

/** Only a person may replace later moves, and never a friend's who is elsewhere. */
function mayAsk(game: Game, intent: Intent): boolean {
  const replaces = "at" in intent && intent.at < game.record.actions.length;
  return !replaces || (game.seats[intent.by].kind === "human" && seatsOf(game, "remote").length === 0);
}

export class Controller {
  remote: Remote | undefined;
  private current: TableState | undefined;
  private readonly listeners = new Set<Listener>();
  private queue: Promise<unknown> = Promise.resolve();

  /** `onTrouble` hears that the engine is unavailable, and settles when it is time to try again. */
  constructor(readonly onTrouble: () => Promise<void>) {}

  get state(): TableState | undefined {
    return this.current;
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Puts a game on the table. If its record is not legal, this rejects with Refused and nothing changes. */
  open(game: Game): Promise<void> {
    return this.enqueue(async () => this.settle(game, await this.positionOf(game), { type: "open" }));
  }

  /** Changes the game outside the turns: its seats, or its record to catch up. It rejects as `open` does. */
  replace(change: (game: Game) => Game, why: Change = { type: "replace" }): Promise<void> {
    return this.enqueue(async () => {
      if (!this.current) return;
      const game = change(this.current.game);
      await this.settle(game, await this.positionOf(game), why);
    });
  }

  close(): Promise<void> {
    return this.enqueue(async () => this.publish(undefined, { type: "close" }));
  }

  /**
   * Carries out an intent, unless by its turn in the queue `signal` has been aborted.
   * Reports whether it did: an intent that is out of place or illegal changes nothing.
   */
  send(intent: Intent, signal?: AbortSignal): Promise<boolean> {
    if (this.remote) return this.remote.send(intent, signal);
    return this.enqueue(async () => {
      if (!this.current || !mayAsk(this.current.game, intent)) return false;
      const { game, position } = this.current;
      const next = await this.retrying(() => applyIntents(game, [intent], { drawn: position.board.shape }));
      if (!next || signal?.aborted) return false;
      await this.settle(next.game, this.withSkeleton(next.position), intent);
      return true;
    });
  }

  /** Views the position after a number of actions. */
  goTo(move: number): Promise<void> {
    return this.view(() => move);
  }

  /** Views a position some actions later, or earlier if negative. */
  step(moves: number): Promise<void> {
    return this.view((cursor) => cursor + moves);
  }

  /** Runs a call to the engine, again and again if the engine is unavailable, so that no move is lost. */
  retrying<Result>(call: () => Promise<Result>): Promise<Result> {
    return retrying(call, this.onTrouble);
  }

  private view(target: (cursor: number) => number): Promise<void> {
    return this.enqueue(async () => {
      if (!this.current) return;
      const from = this.current.game;
      const cursor = Math.max(0, Math.min(target(cursorOf(from)), from.record.actions.length));
      if (cursor === cursorOf(from)) return;
      const game = { ...from, record: { ...from.record, cursor } };
      this.publish({ ...this.current, game, position: await this.positionOf(game) }, { type: "step" });
    });
  }

  /** One change at a time, each on the state that the last one left. */
  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async positionOf({ record }: Game): Promise<Position> {
    const drawn = this.current?.position.board.shape ?? "";
    return this.withSkeleton(await this.retrying(() => ask("position", { record, drawn })));
  }

  /** Every state carries its skeleton, so that any board can show it. */
  private withSkeleton(position: Position): Position {
    const known = this.current?.position.board.skeleton;
    if (known) position.board.skeleton ??= known;
    return position;
  }

  /** Publishes a game, with its count if it ends in one. */
  private async settle(game: Game, position: Position, change: Change): Promise<void> {
    const { phase, counted, done, outcome } = position.end;
    if (!counted) return this.publish({ game: { ...game, outcome }, position, phase }, change);
    // Finding dead stones takes a moment, and the pass should be seen before then.
    const { dead } = game.record;
    const slow = dead === undefined;
    if (slow) this.publish({ game: { ...game, outcome: undefined }, position, phase }, change);
    const count = await this.retrying(() => ask("count", { record: wholeRecord(game), ...(dead && { dead }) }));
    const hasMarks = phase === "counting" || done.length > 0;
    const record = hasMarks ? { ...game.record, dead: count.dead, done } : game.record;
    const state = { game: { ...game, record, outcome: count.outcome }, position, phase, count };
    this.publish(state, slow ? { type: "counted" } : change);
  }

  private publish(state: TableState | undefined, change: Change): void {
    this.current = state;
    for (const listener of this.listeners) {
      // A fault in one add-on must not keep the game from being shown or saved.
      try {
        listener(state, change);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
