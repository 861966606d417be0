/** Stores each change to the game, and never over a change that another tab has made. */
import { prefix } from "../site/storage";
import type { Change, Controller } from "./controller";
import type { Game } from "./game";
import { readStored, type Save, saveKey, writeSave } from "./saves";

/** How long to wait for another tab's lock, in milliseconds. */
const LOCK_PATIENCE = 5000;

/**
 * "unguarded": stored, but without Web Locks two tabs could race. "failed": storage is blocked or full.
 * "behind": a friend's link has been opened in another tab, and this one has nothing to lose by catching up.
 */
export type SaveStatus = "saved" | "unguarded" | "failed" | "conflict" | "behind";

/** What this tab knows of one table's place in storage. */
interface Slot {
  id: string;
  /** The revision that this tab last read or wrote. */
  revision: string | undefined;
  updated: number;
  /** The game waiting for the lock, and whether it has changed in more than its cursor. */
  waiting?: { game: Game; changed: boolean } | undefined;
}

export class Autosave {
  private slot: Slot | undefined;
  /** The save that is being put on the table. Opening a game is no change to it. */
  private opening: Save | undefined;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly controller: Controller,
    private readonly report: (status: SaveStatus) => void,
  ) {
    controller.subscribe((state, change) => this.changed(state?.game, change));
    // A page that is closing cannot wait for a lock.
    addEventListener("pagehide", () => this.slot && this.store(this.slot, true));
    // Tabs see each other's writes a little late, even under a lock; this catches a race that the check missed.
    addEventListener("storage", ({ key }) => {
      if (!this.slot || key !== prefix + saveKey(this.slot.id) || !this.overtaken(this.slot)) return;
      report(controller.state?.game.via === "link" && !this.slot.waiting ? "behind" : "conflict");
    });
  }

  /** Puts a stored game on the table. It rejects as `Controller.open` does. */
  open(save: Save): Promise<void> {
    this.opening = save;
    return this.controller.open(save.game).finally(() => {
      if (this.opening === save) this.opening = undefined;
    });
  }

  /** Settles once every change so far has been stored or has failed. */
  settled(): Promise<void> {
    return this.writing;
  }

  private changed(game: Game | undefined, change: Change): void {
    if (!game) {
      this.slot = undefined;
      return;
    }
    const origin = this.opening?.game.id === game.id ? this.opening : undefined;
    if (change.type === "open" || this.slot?.id !== game.id) {
      this.slot = { id: game.id, revision: origin?.revision, updated: origin?.updated ?? 0 };
    }
    const slot = this.slot;
    const changed = slot.waiting?.changed || (change.type !== "step" && !origin);
    slot.waiting = { game, changed };
    this.writing = this.writing.then(() => this.storeUnderLock(slot));
  }

  private async storeUnderLock(slot: Slot): Promise<void> {
    if (!slot.waiting) return;
    try {
      const signal = AbortSignal.timeout(LOCK_PATIENCE);
      await navigator.locks.request(prefix + saveKey(slot.id), { signal }, () => this.store(slot, true));
    } catch {
      this.store(slot, false);
    }
  }

  private overtaken(slot: Slot): boolean {
    const stored = readStored(slot.id);
    // The tabs at a live table share its ledger, and each works the game out from that.
    if (stored?.save?.game.via === "relay") return false;
    return stored !== undefined && (!stored.save || stored.save.revision !== slot.revision);
  }

  private store(slot: Slot, guarded: boolean): void {
    if (!slot.waiting) return;
    const { game, changed } = slot.waiting;
    let status: SaveStatus = "conflict";
    if (!this.overtaken(slot)) {
      const fresh = changed || slot.revision === undefined;
      const revision = (!fresh && slot.revision) || `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
      const updated = fresh ? Date.now() : slot.updated;
      status = "failed";
      if (writeSave({ revision, updated, game })) {
        Object.assign(slot, { revision, updated, waiting: undefined });
        status = guarded ? "saved" : "unguarded";
      }
    }
    if (slot === this.slot) this.report(status);
  }
}
