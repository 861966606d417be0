/**
 * Invitations at the table: its buttons, and the links that lead to it (links.ts). There are two ways to play.
 *
 * By link, each link holds the whole game (parcel.ts). by-link.ts makes one, and open-link.ts compares
 * it with the game that this browser holds. Live, the moves go through a relay: begin with live/session.ts.
 * Either way reports.ts chooses what the line under the board says, and marks.ts points out changed marks.
 */
import { opponent } from "../board/types";
import type { Color } from "../engine/client";
import { find } from "../site/dom";
import { t } from "../site/messages";
import { tableURL } from "../table/address";
import { onCommand } from "../table/commands";
import type { TableState } from "../table/controller";
import { COLORS, type Game, seatsOf } from "../table/game";
import { rematch } from "../table/intents";
import { clearNotice, showNotice } from "../table/notices";
import type { Invitations, TablePage } from "../table/page";
import { deleteSave } from "../table/saves";
import type { CPUSeat } from "../table/strength";
import { ownColor } from "../table/words";
import { byLink, turnLink, viewLink } from "./by-link";
import { type Choice, closeDialog, offerLink } from "./dialogs";
import { linkTo, liveFragment, readFragment } from "./links";
import type { Session } from "./live/session";
import { forgetTable } from "./live/stored";
import { LiveTables, whyNotLive } from "./live/tables";
import { MarkWatcher } from "./marks";
import { openGameLink } from "./open-link";
import { BadLink } from "./parcel";
import { linkReport, liveReport, marksReport } from "./reports";
import { type Report, Strip } from "./strip";

function isOver({ phase }: TableState): boolean {
  return phase === "finished" || phase === "stopped";
}

/** A browser that is too old to compress a link may still get this far. */
function canPack(): boolean {
  return "CompressionStream" in self;
}

function sayOutdated(): void {
  showNotice("link", { text: t("page.outdated") });
}

/** Older files do not say who saved them, but the name in the form may. */
function seatNamed({ seats }: Game, name: string): Color | undefined {
  const named = COLORS.filter((color) => name !== "" && "name" in seats[color] && seats[color].name === name);
  return named.length === 1 ? named[0] : undefined;
}

class TableInvitations implements Invitations {
  private readonly strip = new Strip();
  private readonly tables: LiveTables;
  private readonly marks: MarkWatcher;
  /** The CPU that gave up its seat for the invitation. */
  private cpu: CPUSeat | undefined;
  private inviting = false;
  private seatWasFree = false;

  constructor(private readonly tablePage: TablePage) {
    this.tables = new LiveTables(tablePage, () => this.refresh());
    this.marks = new MarkWatcher(tablePage, () => this.refresh());
    tablePage.controller.subscribe((_, change) => {
      if (change.type !== "step" && change.type !== "counted") clearNotice("link");
      this.refresh();
    });
    onCommand("invite", () => (canPack() ? this.invite() : sayOutdated()));
    onCommand("share", () => (canPack() ? this.share() : sayOutdated()));
    this.refresh();
  }

  async follow(): Promise<boolean> {
    closeDialog();
    try {
      const link = readFragment(location.hash);
      if (link && !canPack()) throw new BadLink(t("page.outdated"));
      if (link?.kind === "live") return await this.tables.join(link.invitation);
      if (link) await openGameLink(this.tablePage, link.packed);
      return link !== undefined;
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      history.replaceState(null, "", location.pathname + location.search);
      await this.tablePage.followAddress();
      showNotice("link", { text: error.message });
      return true;
    }
  }

  again(game: Game): boolean {
    if (this.tables.active) void this.tables.session?.say("again");
    else if (game.via) void this.playAgain(game);
    return game.via !== undefined;
  }

  private async playAgain(game: Game): Promise<void> {
    const next = await this.tablePage.controller.retrying(() => rematch(game));
    await (game.via === "link" ? this.tablePage.sitDown(byLink(next)) : this.open(next));
  }

  private report(state: TableState): Report | undefined {
    const { session, active } = this.tables;
    const invite: Choice = ["invite", t("invite.button"), () => this.invite()];
    const send: Choice = ["send", t("invite.send"), () => this.invite()];
    const goOnByLink: Choice = ["by-link", t("invite.by-link"), () => session && this.leaveForLinks(session)];
    const interrupted = session?.exchange?.trouble || session?.ledger.closed;
    if (this.marks.change && !interrupted) return marksReport(this.marks.change);
    if (active) return liveReport(session, invite, goOnByLink);
    if (state.game.via === "link") return linkReport(state, send);
    return state.game.via && !isOver(state) ? { state: "lost", text: t("invite.lost"), choices: [invite] } : undefined;
  }

  private refresh(): void {
    const { state } = this.tablePage.controller;
    const { session, active } = this.tables;
    const over = state !== undefined && isOver(state);
    this.strip.show(state && this.report(state));

    find(".table-menu [data-do=invite]").hidden = over && !active;
    find(".table-menu [data-do=share]").hidden = !state;
    find(".table-invite [data-do=invite]").hidden = over || state?.game.via !== undefined;
    find(".table-invite [data-do=share]").hidden = !over;

    const free = session?.standing?.guest === "nobody";
    if (this.seatWasFree && !free) closeDialog("live");
    this.seatWasFree = free;
  }

  private async invite(): Promise<void> {
    const game = this.tablePage.controller.state?.game;
    const own = game && ownColor(game);
    if (this.tables.active) return this.tables.session && this.offerLive(this.tables.session);
    if (game?.via === "link" && own) return this.offerTurn(game, own);
    if (game) return this.open(game);
    if (find<HTMLFormElement>(".table-form").reportValidity()) await this.open(this.tablePage.form.chosenGame());
  }

  /** Carries a game on at a table of its own, with a seat for the friend. */
  private async open(game: Game, live = !whyNotLive()): Promise<void> {
    if (this.inviting) return;
    this.inviting = true;
    try {
      const { form } = this.tablePage;
      form.remember();
      const own = ownColor(game) ?? game.savedBy ?? seatNamed(game, form.choices.name) ?? form.choices.color;
      const [cpu] = seatsOf(game, "cpu").map((color) => game.seats[color]);
      this.cpu = cpu?.kind === "cpu" ? cpu : undefined;
      const other = game.seats[opponent(own)];
      const seats = { ...game.seats, [opponent(own)]: other.kind === "remote" ? other : { kind: "remote", name: "" } };
      seats[own] = { ...game.seats[own], kind: "human" } as Game["seats"][Color];
      const fresh = byLink({ id: "", record: { ...game.record, done: [] }, seats });
      if (live) return this.offerLive(await this.tables.host(fresh, own));
      await this.tablePage.sitDown(fresh);
      await this.offerTurn(fresh, own);
    } finally {
      this.inviting = false;
    }
  }

  private offerLive(session: Session): void {
    const game = this.tablePage.controller.state?.game;
    if (!game) return;
    const link = linkTo(game.record.game, liveFragment(session.stored.invitation));
    const free = session.role === "host" && !session.ledger.seating;
    const choices: Choice[] = [
      ["cpu", t("invite.seat-cpu"), () => session.seatCPU(this.cpu ?? this.tablePage.form.chosenCPU)],
      ["by-link", t("invite.switch"), () => this.leaveForLinks(session)],
    ];
    const help = [free ? t("invite.help.live") : t("invite.help.watch")];
    offerLink({ kind: "live", link, help, choices: free ? choices : [] });
  }

  private async leaveForLinks(session: Session): Promise<void> {
    await session.closeTable();
    const game = this.tablePage.controller.state?.game;
    if (!game || session !== this.tables.session) return;
    history.replaceState(null, "", tableURL(this.tablePage.game));
    await this.open(game, false);
    deleteSave(game.id);
    forgetTable(session.keys.id);
  }

  private async offerTurn(game: Game, own: Color): Promise<void> {
    const help = [t("invite.help.turn")];
    if (!game.heard) help.unshift(t("invite.help.by-link"));
    if (!game.heard && whyNotLive() === "insecure") help.unshift(t("invite.help.insecure"));
    offerLink({ kind: "turn", link: await turnLink(this.tablePage, game, own), help });
  }

  private async share(): Promise<void> {
    const game = this.tablePage.controller.state?.game;
    if (game) offerLink({ kind: "view", link: await viewLink(game), help: [t("invite.help.view")] });
  }
}

export function mountInvitations(tablePage: TablePage): void {
  tablePage.invitations = new TableInvitations(tablePage);
}
