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
import { canEncrypt, newIdentity, newInvitation, TableKeys } from "./keys";
import { knock } from "./knock";
import { Ledger } from "./ledger";
import { Session } from "./session";
import { findTable, forgetOrphans, gameID, type StoredTable, splitGameID } from "./stored";

/** Why there can be no live table here, if there cannot. */
export function obstacle(): "no-relay" | "insecure" | undefined {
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
      if (change.type === "open" || change.type === "close") this.attend(state?.game);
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
    const why = obstacle();
    if (why) throw new BadLink(t(`invite.cannot-join.${why}`));
    const keys = await TableKeys.derive(invitation).catch(() => {
      throw new BadLink(t("invite.link.damaged"));
    });
    let kept = findTable(keys.id);
    const named = tableInAddress() ?? "";
    const id = splitGameID(named).table === keys.id ? named : gameID(keys.id, kept?.round ?? 0);
    if (kept && (readStored(id)?.save || id === this.tablePage.controller.state?.game.id)) {
      history.replaceState(null, "", tableURL(this.tablePage.game, id) + liveFragment(invitation));
      return false;
    }
    await this.tablePage.showForm();
    if (!kept) {
      const admitted = await knock(keys, invitation);
      if (!admitted) return true;
      // Another tab may have joined meanwhile.
      kept = findTable(keys.id) ?? admitted;
    }
    this.start(keys, kept);
    this.waiting = showWaiting(() => this.stop());
    return true;
  }

  private attend(game: Game | undefined): void {
    const { table, round } = splitGameID(game?.via === "relay" ? game.id : "");
    const kept = table && !obstacle() ? findTable(table) : undefined;
    // An earlier game of the table is over, and only to be looked at.
    const current = kept !== undefined && round >= kept.round;
    this.endWait();
    if (current && table === this.table) return;
    this.stop();
    if (!current) return;
    this.table = table;
    const starting = TableKeys.derive(kept.invitation).then((keys) =>
      this.table === table && !this.session ? this.start(keys, kept) : undefined,
    );
    // A move that is made at once must wait for the session, or it would be missing from the ledger.
    this.tablePage.controller.remote = {
      send: async (intent, signal) => (await starting)?.send(intent, signal) ?? false,
    };
  }

  private start(keys: TableKeys, kept: StoredTable): Session {
    this.stop();
    this.table = keys.id;
    this.session = new Session(this.tablePage, keys, kept, () => {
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
    this.session = this.table = this.tablePage.controller.remote = undefined;
  }
}
