/** Plays the CPU's seat. */
import { ask } from "../engine/client";
import type { Level } from "../engine/cpu";
import type { Change, Controller, TableState } from "./controller";
import { wholeRecord } from "./game";
import type { Intent } from "./intents";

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
      const seat = state?.phase === "playing" ? state.game.seats[state.position.end.toPlay] : undefined;
      if (!state || seat?.kind !== "cpu") return;
      this.thought = new AbortController();
      const { signal } = this.thought;
      this.reply(state, change, seat.level, signal).catch((error: unknown) => signal.aborted || reportError(error));
    });
  }

  beforeReply(hook: ReplyHook): void {
    this.hooks.push(hook);
  }

  private async reply(state: TableState, change: Change, level: Level, signal: AbortSignal): Promise<void> {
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
    const request = { record, level, seed: seed >>> 2 };
    const { action } = await this.controller.retrying(() => ask("cpuMove", request, { signal }));
    await pause;
    const turn = { by: state.position.end.toPlay, at: record.actions.length };
    const intent: Intent = action === "pass" ? { type: "pass", ...turn } : { type: "play", action, ...turn };
    await this.controller.send(intent, signal);
  }
}
