/** What the page says about storage, and about other tabs. */
import { t } from "../site/messages";
import type { SaveStatus } from "./autosave";
import { downloadRecord, downloadStored } from "./files";
import { newGameID } from "./game";
import { clearNotice, showNotice } from "./notices";
import type { TablePage } from "./page";
import { readStored } from "./saves";

export function reportSave(tablePage: TablePage, status: SaveStatus): void {
  const { controller } = tablePage;
  const save = (): void => controller.state && downloadRecord(controller.state.game);
  if (status === "saved") {
    clearNotice("storage");
  } else if (status === "behind") {
    void tablePage.followAddress(true);
  } else if (status !== "conflict") {
    showNotice("storage", { text: t(`table.storage.${status}`), actions: [[t("table.save"), save]] });
  } else {
    const saveTheirs = (): void => {
      const stored = controller.state && readStored(controller.state.game.id);
      if (stored) downloadStored(stored);
    };
    const keepBoth = (): void => {
      const game = controller.state?.game;
      tablePage.autosave.discard();
      if (game) void tablePage.sitDown({ ...game, id: newGameID() });
    };
    showNotice("storage", {
      text: t("table.conflict"),
      lasting: true,
      actions: [
        [t("table.conflict.mine"), save],
        [t("table.conflict.theirs"), saveTheirs],
        [t("table.conflict.both"), keepBoth],
        [t("table.conflict.reload"), () => void tablePage.followAddress(true)],
      ],
    });
  }
}
