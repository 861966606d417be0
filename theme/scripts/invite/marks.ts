/** The marks on dead stones, where two people change them: what has changed, and how two changes add up. */
import { layerOf } from "../board/types";
import { ask } from "../engine/client";
import type { Change, TableState } from "../table/controller";
import { atEnd, type Game, wholeRecord } from "../table/game";
import type { TablePage } from "../table/page";
import { ownColor } from "../table/words";

type Names = readonly string[];

export interface MarkChange {
  dead: Names;
  alive: Names;
}

export function sameNames(a: Names = [], b: Names = []): boolean {
  return String([...a].sort()) === String([...b].sort());
}

export function changeBetween(before: Names, after: Names): MarkChange {
  return {
    dead: after.filter((stone) => !before.includes(stone)),
    alive: before.filter((stone) => !after.includes(stone)),
  };
}

export function withChange(marks: Names, { dead, alive }: MarkChange): string[] {
  return [...new Set([...marks, ...dead])].filter((stone) => !alive.includes(stone)).sort();
}

export function changeOf({ stones, dead }: { stones: Names; dead: boolean }): MarkChange {
  return dead ? { dead: stones, alive: [] } : { dead: [], alive: stones };
}

/** The marks that each browser starts from. */
export async function automaticMarks({ controller }: TablePage, game: Game): Promise<Names> {
  const { dead, done, ...record } = wholeRecord(game);
  return (await controller.retrying(() => ask("count", { record }))).dead;
}

/** Rings the stones whose mark is not as this player left it, so that nobody presses Done on a change unseen. */
export class MarkWatcher {
  change: MarkChange | undefined;
  /** The marks as this player has made or accepted them. */
  private known: Promise<Names> | undefined;

  constructor(
    private readonly tablePage: TablePage,
    private readonly onChange: () => void,
  ) {
    tablePage.controller.subscribe((state, change) => void this.update(state, change));
  }

  private async update(state: TableState | undefined, change: Change): Promise<void> {
    const own = state?.game.via && ownColor(state.game);
    if (!own || state.phase !== "counting" || !state.count) {
      this.known = undefined;
      return this.show(undefined);
    }
    const { game, count, position } = state;
    // In play by link, marks that the friend did not send are this player's own.
    const openedOnOwn = change.type === "open" && game.heard?.dead && !sameNames(game.heard.dead, count.dead);
    if (change.type === "open") this.known = undefined;
    if (openedOnOwn || position.end.done.includes(own)) this.known = Promise.resolve(count.dead);
    this.known ??= automaticMarks(this.tablePage, game);
    if (change.type === "mark" && change.by === own) {
      this.known = this.known.then((marks) => withChange(marks, changeOf(change)));
    }
    const changed = changeBetween(await this.known, count.dead);
    if (state !== this.tablePage.controller.state) return;
    this.show(atEnd(game) && changed.dead.length + changed.alive.length > 0 ? changed : undefined);
  }

  private show(change: MarkChange | undefined): void {
    if (!change && !this.change) return;
    this.change = change;
    this.tablePage.view.board.setLayer("changed-marks", change && layerOf("target", [...change.dead, ...change.alive]));
    this.onChange();
  }
}
