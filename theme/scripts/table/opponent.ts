/** Plays the CPU's seat. */
import { opponent } from "../board/types";
import { ask } from "../engine/client";
import type { Change, Controller, TableState } from "./controller";
import { wholeRecord } from "./game";
import type { Intent } from "./intents";
import { ponder } from "./ponder";
import { type CPUSeat, TOP_LEVEL } from "./strength";

/** An instant reply is easy to miss, and talks over the announcement of the move before it. In milliseconds. */
const LEAST_THOUGHT = 450;

/**
 * Runs after a human's move and before the CPU's reply, which waits for it.
 * `signal` aborts if the line changes meanwhile, by an undo for one.
 */
export type ReplyHook = (state: TableState, signal: AbortSignal) => Promise<void>;

export class Opponent {
  private readonly hooks: ReplyHook[] = [];
  private thought: AbortController | undefined;

  constructor(private readonly controller: Controller) {
    controller.subscribe((state, change) => {
      if (change.type === "step") return;
      this.thought?.abort();
      if (state?.phase !== "playing") return;
      this.thought = new AbortController();
      const { signal } = this.thought;
      const { toPlay } = state.position.end;
      const [mover, waiting] = [state.game.seats[toPlay], state.game.seats[opponent(toPlay)]];
      if (mover.kind === "cpu") {
        this.reply(state, change, mover, signal).catch((error: unknown) => signal.aborted || reportError(error));
      } else if (waiting.kind === "cpu" && waiting.level === TOP_LEVEL) {
        // It is only a head start: if the engine is in trouble, the next move will say so.
        ponder(wholeRecord(state.game), this.thought).catch(() => {});
      }
    });
  }

  beforeReply(hook: ReplyHook): void {
    this.hooks.push(hook);
  }

  private async reply(state: TableState, change: Change, seat: CPUSeat, signal: AbortSignal): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT));
    // The search competes for the processor, so the human's stone is painted first. A hidden tab has no frames.
    await Promise.race([pause, new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))]);
    if (change.type === "play" || change.type === "pass") {
      for (const hook of this.hooks) {
        signal.throwIfAborted();
        await hook(state, signal).catch((error: unknown) => signal.aborted || reportError(error));
      }
    }
    const record = wholeRecord(state.game);
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const request = { record, level: seat.level, strength: seat.strength, seed: seed >>> 2 };
    const { action } = await this.controller.retrying(() => ask("cpuMove", request, { signal }));
    await pause;
    const turn = { by: state.position.end.toPlay, at: record.actions.length };
    const intent: Intent = action === "pass" ? { type: "pass", ...turn } : { type: "play", action, ...turn };
    await this.controller.send(intent, signal);
  }
}
