/** Moves the visitor between the form and the tables, in step with the address. */
import { Refused } from "../engine/client";
import { config } from "../site/config";
import { find } from "../site/dom";
import { t } from "../site/messages";
import { tableInAddress, tableURL } from "./address";
import { Autosave, type SaveStatus } from "./autosave";
import { onCommand } from "./commands";
import type { Controller } from "./controller";
import { downloadStored } from "./files";
import { SeatingForm } from "./form";
import type { Game } from "./game";
import { drawGameList } from "./game-list";
import { rematch } from "./intents";
import { clearNotice, showNotice } from "./notices";
import type { Setups } from "./ops";
import { deleteEmptyTables, readStored, type Stored } from "./saves";
import { GameView } from "./view";

/** What the page leaves to invitations. Each method reports whether it has dealt with the matter. */
export interface Invitations {
  /** Opens the link in the address's fragment. */
  follow(): Promise<boolean>;
  /** Asks a remote friend for a rematch. */
  again(game: Game): boolean;
}

export class TablePage {
  invitations: Invitations | undefined;
  readonly view: GameView;
  readonly form: SeatingForm;
  readonly autosave: Autosave;
  readonly rematchAdjusters: ((game: Game) => Game)[] = [];
  /** The games of this visit, so that Back finds them even where nothing can be stored. */
  private readonly visited = new Map<string, Game>();

  constructor(
    /** The code of the page's game. */
    readonly game: string,
    readonly controller: Controller,
    setups: Setups,
    onSave: (status: SaveStatus) => void,
  ) {
    this.view = new GameView(controller);
    this.autosave = new Autosave(controller, onSave);
    this.form = new SeatingForm(game, setups, (chosen) => this.sitDown(chosen));
    controller.subscribe((state) => state && this.visited.set(state.game.id, state.game));
    onCommand("new", () => this.leaveTable());
    onCommand("again", async () => {
      const game = controller.state?.game;
      if (!game || this.invitations?.again(game)) return;
      let next = await controller.retrying(() => rematch(game));
      for (const adjust of this.rematchAdjusters) next = adjust(next);
      await this.sitDown(next);
    });
    addEventListener("popstate", () => void this.followAddress());
    addEventListener("pageshow", ({ persisted }) => persisted && this.followAddress());
    deleteEmptyTables();
  }

  /** Puts a game on a table of its own. If its record is not legal, this rejects with Refused and nothing changes. */
  async sitDown(game: Game, { fragment = "", replace = false } = {}): Promise<void> {
    await this.controller.open(game);
    this.clearNotices();
    const name = game.record.game;
    // A game of another kind moves to its own page, if storage can carry it there.
    if (name !== this.game && config.games.some((other) => other.name === name)) {
      await this.autosave.settled();
      if (readStored(game.id)) return location[replace ? "replace" : "assign"](tableURL(name, game.id) + fragment);
    }
    history[replace ? "replaceState" : "pushState"](null, "", tableURL(this.game, game.id) + fragment);
    scrollTo(0, 0);
    this.view.board.focus();
  }

  /** Leaves the table, whose game stays stored, for the form. */
  async leaveTable(): Promise<void> {
    if (this.controller.state) history.pushState(null, "", tableURL(this.game));
    await this.showForm();
    find(".table-form [name=opponent]:checked").focus();
  }

  /** Shows what the address names. With `afresh`, it drops the game on the table for the stored one. */
  async followAddress(afresh = false): Promise<void> {
    if (await this.invitations?.follow()) return;
    const id = tableInAddress();
    if (id === undefined) return this.showForm();
    if (!afresh && id === this.controller.state?.game.id) return;
    await this.autosave.settled();
    const stored = readStored(id);
    const remembered = this.visited.get(id);
    this.clearNotices();
    if (stored) return this.openStored(stored);
    if (remembered) return this.controller.open(remembered);
    await this.showForm();
    showNotice("table", { text: t("table.storage.missing") });
  }

  private async openStored(stored: Stored): Promise<void> {
    try {
      if (stored.save) return await this.autosave.open(stored.save);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    await this.showForm();
    const keep = (): void => downloadStored({ id: stored.id, text: stored.text });
    showNotice("table", { text: t("table.storage.unreadable"), actions: [[t("table.games.download"), keep]] });
  }

  /** Shows the form, and leaves the address as it is. */
  async showForm(): Promise<void> {
    await this.controller.close();
    await this.autosave.settled();
    this.clearNotices();
    clearNotice("storage");
    drawGameList(this.game);
    this.form.refresh();
    find(".table").dataset.phase = "seating";
  }

  private clearNotices(): void {
    clearNotice("table");
    clearNotice("file");
  }
}
