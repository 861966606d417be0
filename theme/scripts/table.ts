/**
 * The page at which a whole game is played. To read table/, follow a move:
 *
 * 1. actions.ts turns a tap or a button into an intent (intents.ts).
 * 2. controller.ts has the engine apply it, and publishes the new record with its phase.
 * 3. Its subscribers do the rest: view.ts draws, autosave.ts stores, and opponent.ts plays the CPU's reply.
 *
 * page.ts moves between the form (form.ts) and the tables, as the address changes.
 * Invitations and the coach are added from outside, and the table works without them.
 */
import { mountCoach } from "./coach/mount";
import { ask } from "./engine/client";
import { leaveForOwnLanguage } from "./invite/language";
import { mountInvitations } from "./invite/mount";
import { find } from "./site/dom";
import { ignoreSecondTaps } from "./site/double-tap";
import { loadMessages } from "./site/messages";
import { offerStudy } from "./study/from-table";
import { mountActions } from "./table/actions";
import { tableForAddOns } from "./table/addon";
import { Controller } from "./table/controller";
import { mountFiles } from "./table/file-menu";
import { mountHistory } from "./table/history";
import { mountMenu } from "./table/menu";
import { Opponent } from "./table/opponent";
import type { Setups } from "./table/ops";
import { TablePage } from "./table/page";
import { awaitRetry } from "./table/retry";
import { reportSave } from "./table/save-notices";

async function load(game: string): Promise<Setups> {
  for (;;) {
    try {
      const [setups] = await Promise.all([ask("setups", { game }), loadMessages()]);
      return setups;
    } catch {
      await awaitRetry();
    }
  }
}

async function start(game: string): Promise<void> {
  const setups = await load(game);
  const controller = new Controller(awaitRetry);
  const tablePage: TablePage = new TablePage(game, controller, setups, (status) => reportSave(tablePage, status));
  ignoreSecondTaps();
  mountActions(controller);
  mountHistory(controller);
  mountFiles(tablePage);
  mountMenu(game, () => tablePage.autosave.settled());
  mountInvitations(tablePage);
  offerStudy(controller);
  mountCoach(tableForAddOns(tablePage, new Opponent(controller)));
  await tablePage.followAddress();
}

if (!leaveForOwnLanguage()) void start(find(".table").dataset.game ?? "");
