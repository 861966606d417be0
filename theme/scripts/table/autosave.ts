/** Stores each change to the game, and never over a change that another tab has made. */
import { prefix } from "../site/storage";
import type { Change, Controller } from "./controller";
import { type Game, newGameID } from "./game";
import { readStored, type Save, saveKey, writeSave } from "./saves";

/** How long to wait for another tab's lock, in milliseconds. */
const LOCK_PATIENCE = 5000;

/**
 * "unguarded": stored, but without Web Locks two tabs could race. "failed": storage is blocked or full.
 * "behind": the game has gone on in another tab, and this one has nothing to lose by catching up.
 */
export type SaveStatus = "saved" | "unguarded" | "failed" | "conflict" | "behind";

/** What this tab knows of one table's place in storage. */
interface Slot {
  id: string;
  /** The revision that this tab last read or wrote. */
  revision: string | undefined;
  updated: number;
  /** The last change that a person made here and this tab stored, and the revision that it replaced. */
  written?: { game: Game; parent: string | undefined } | undefined;
  /** The game that has yet to be stored: whether it has changed in more than its cursor, and whether by a person here. */
  waiting?: { game: Game; changed: boolean; own: boolean } | undefined;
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
    addEventListener("pagehide", () => this.slot && this.leave(this.slot));
    addEventListener("storage", ({ key }) => {
      const { slot } = this;
      if (!slot || key !== prefix + saveKey(slot.id) || !this.overtaken(slot)) return;
      // Tabs see each other's writes a little late, even under a lock, so two can replace the same revision.
      if (slot.written && slot.written.parent === readStored(slot.id)?.save?.parent) {
        slot.waiting = { game: slot.waiting?.game ?? slot.written.game, changed: true, own: true };
      }
      report(this.statusWhenOvertaken(slot));
    });
  }

  /** Drops the changes that could not be stored, for a caller who keeps them in another way. */
  discard(): void {
    if (this.slot) this.slot.waiting = undefined;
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
    if (this.slot && (change.type === "open" || this.slot.id !== game?.id)) {
      this.leave(this.slot);
      this.slot = undefined;
    }
    if (!game) return;
    const origin = this.opening?.game.id === game.id ? this.opening : undefined;
    this.slot ??= { id: game.id, revision: origin?.revision, updated: origin?.updated ?? 0 };
    const { slot } = this;
    const changed = slot.waiting?.changed || (change.type !== "step" && !origin);
    const own = slot.waiting?.own || (changed && isOwn(game, change));
    slot.waiting = { game, changed, own };
    this.writing = this.writing.then(() => this.storeUnderLock(slot));
  }

  /** Stores what is waiting. Moves that conflict with another tab's game become a game of their own. */
  private leave(slot: Slot): void {
    const { waiting } = slot;
    if (!this.overtaken(slot)) {
      this.store(slot, true);
      return;
    }
    slot.waiting = undefined;
    if (!waiting?.own) return;
    writeSave({ revision: newRevision(), updated: Date.now(), game: { ...waiting.game, id: newGameID() } });
  }

  private statusWhenOvertaken(slot: Slot): SaveStatus {
    return slot.waiting?.own || !readStored(slot.id)?.save ? "conflict" : "behind";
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
    const status = this.overtaken(slot) ? this.statusWhenOvertaken(slot) : write(slot, slot.waiting, guarded);
    if (slot === this.slot) this.report(status);
  }
}

/** The computer's move and the count are nothing to lose: another tab makes its own. */
function isOwn(game: Game, change: Change): boolean {
  return "by" in change ? game.seats[change.by].kind !== "cpu" : change.type === "replace" || change.type === "open";
}

function newRevision(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

function write(slot: Slot, { game, changed, own }: NonNullable<Slot["waiting"]>, guarded: boolean): SaveStatus {
  // Stepping through a game is stored under the revision that it has, so that no other tab sees a change.
  const sameRevision = changed ? undefined : slot.revision;
  const revision = sameRevision ?? newRevision();
  const parent = sameRevision ? readStored(slot.id)?.save?.parent : slot.revision;
  const updated = sameRevision ? slot.updated : Date.now();
  const isStored = writeSave({ revision, parent, updated, game });
  if (!isStored) return "failed";
  if (!sameRevision) slot.written = own ? { game, parent } : undefined;
  Object.assign(slot, { revision, updated, waiting: undefined });
  return guarded ? "saved" : "unguarded";
}
