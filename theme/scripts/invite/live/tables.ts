/** Opens live tables and joins them, and keeps a session for the one that is shown. */
import { opponent } from "../../board/types";
import type { Color } from "../../engine/client";
import { config } from "../../site/config";
import { t } from "../../site/messages";
import { tableInAddress, tableURL } from "../../table/address";
import type { Game } from "../../table/game";
import type { TablePage } from "../../table/page";
import { readStored } from "../../table/saves";
import { showWaiting } from "../dialogs";
import { type Invitation, liveFragment } from "../links";
import { BadLink, pack, parcelOf } from "../parcel";
import { askToSitDown } from "./first-visit";
import { canEncrypt, newIdentity, newInvitation, TableKeys } from "./keys";
import { Ledger } from "./ledger";
import { Session } from "./session";
import { findTable, forgetOrphans, gameID, type StoredTable, splitGameID } from "./stored";

/** Why there can be no live table here, if there cannot. */
export function whyNotLive(): "no-relay" | "insecure" | undefined {
  if (!config.relay) return "no-relay";
  return canEncrypt() ? undefined : "insecure";
}

export class LiveTables {
  session: Session | undefined;
  /** The table whose session is running or starting. */
  private table: string | undefined;
  private waiting: ReturnType<typeof showWaiting> | undefined;

  constructor(
    private readonly tablePage: TablePage,
    private readonly onChange: () => void,
  ) {
    forgetOrphans();
    tablePage.controller.subscribe((state, change) => {
      if (change.type === "open" || change.type === "close") this.followGame(state?.game);
    });
  }

  /** Reports whether the game on the table is being played live. */
  get active(): boolean {
    return this.table !== undefined;
  }

  /** Carries a game on at a new live table, with the other seat free. Settles once it is shown. */
  async host(game: Game, own: Color): Promise<Session> {
    const identity = await newIdentity();
    const invitation = newInvitation(identity);
    const keys = await TableKeys.derive(invitation);
    const opening = await pack({ ...parcelOf(game), to: opponent(own) });
    const pages = await new Ledger(keys, identity.key).append("host", "open", [opening], identity);
    const session = this.start(keys, { invitation, identity, name: "", delivered: 0, round: 0, pages });
    await session.settled();
    return session;
  }

  /** Follows an invitation. Reports whether it has dealt with the address. */
  async join(invitation: Invitation): Promise<boolean> {
    const why = whyNotLive();
    if (why) throw new BadLink(t(`invite.cannot-join.${why}`));
    const keys = await TableKeys.derive(invitation).catch(() => {
      throw new BadLink(t("invite.link.damaged"));
    });
    let stored = findTable(keys.id);
    const named = tableInAddress() ?? "";
    const id = splitGameID(named).table === keys.id ? named : gameID(keys.id, stored?.round ?? 0);
    if (stored && (readStored(id)?.save || id === this.tablePage.controller.state?.game.id)) {
      history.replaceState(null, "", tableURL(this.tablePage.game, id) + liveFragment(invitation));
      return false;
    }
    await this.tablePage.showForm();
    if (!stored) {
      const admitted = await askToSitDown(keys, invitation);
      if (!admitted) return true;
      // Another tab may have joined meanwhile.
      stored = findTable(keys.id) ?? admitted;
    }
    this.start(keys, stored);
    this.waiting = showWaiting(() => this.stop());
    return true;
  }

  private followGame(game: Game | undefined): void {
    const { table, round } = splitGameID(game?.via === "relay" ? game.id : "");
    const stored = table && !whyNotLive() ? findTable(table) : undefined;
    // An earlier game of the table is over, and only to be looked at.
    const current = stored !== undefined && round >= stored.round;
    this.endWait();
    if (current && table === this.table) return;
    this.stop();
    if (!current) return;
    this.table = table;
    const starting = TableKeys.derive(stored.invitation).then((keys) =>
      this.table === table && !this.session ? this.start(keys, stored) : undefined,
    );
    // A move that is made at once must wait for the session, or it would be missing from the ledger.
    this.tablePage.controller.remote = {
      send: async (intent, signal) => (await starting)?.send(intent, signal) ?? false,
    };
  }

  private start(keys: TableKeys, stored: StoredTable): Session {
    this.stop();
    this.table = keys.id;
    this.session = new Session(this.tablePage, keys, stored, () => {
      this.waiting?.report(this.session?.exchange?.trouble);
      this.onChange();
    });
    this.tablePage.controller.remote = this.session;
    return this.session;
  }

  private endWait(): void {
    this.waiting?.end();
    this.waiting = undefined;
  }

  private stop(): void {
    this.endWait();
    this.session?.close();
    this.session = undefined;
    this.table = undefined;
    this.tablePage.controller.remote = undefined;
  }
}
