/** A first visit to a live table: the visitor is asked to join or to watch, whichever is on offer. */
import { t } from "../../site/messages";
import { askName, askToWatch, closeDialog, showWaiting } from "../dialogs";
import type { Invitation } from "../links";
import { BadLink } from "../parcel";
import { newIdentity, type TableKeys } from "./keys";
import { type SeatState, SeatWatcher } from "./seat-watcher";
import type { StoredTable } from "./stored";

/** Resolves with undefined if the visitor turns back. It rejects with BadLink if the table has been closed. */
export async function askToSitDown(keys: TableKeys, invitation: Invitation): Promise<StoredTable | undefined> {
  const identity = await newIdentity();
  let watcher: SeatWatcher | undefined;
  const answer = new Promise<string | undefined>((resolve, reject) => {
    const waiting = showWaiting(() => resolve(undefined));
    let latest: SeatState | undefined;
    const found = async (seat: SeatState): Promise<void> => {
      latest = seat;
      waiting.end();
      if (seat === "closed") {
        closeDialog();
        return reject(new BadLink(t("invite.closed")));
      }
      const name = await (seat === "free" ? askName() : askToWatch(seat));
      // If the seat was taken meanwhile, another question has replaced this one.
      if (seat === latest) resolve(name);
    };
    watcher = new SeatWatcher(keys, invitation, identity, { found, troubled: waiting.report });
  });
  const name = await answer.finally(() => watcher?.close());
  if (name === undefined) return undefined;
  return { invitation, identity, name, delivered: 0, round: 0, pages: watcher?.ledger.pages ?? [] };
}
