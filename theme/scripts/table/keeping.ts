/** Saving and opening at the table: the file buttons, dropping, and what the page says about storage. */
import { gameFileTypes, openFile } from "../files/files";
import { find } from "../site/dom";
import { t } from "../site/messages";
import type { SaveStatus } from "./autosave";
import { onCommand } from "./commands";
import { downloadRecord, downloadSGF, downloadStored, gameOfRecord } from "./files";
import { newGame } from "./game";
import { clearNotice, showNotice } from "./notices";
import type { Room } from "./room";
import { readStored } from "./saves";

export function reportSave(room: Room, status: SaveStatus): void {
  const { controller } = room;
  const save = (): void => controller.state && downloadRecord(controller.state.game);
  if (status === "saved") {
    clearNotice("storage");
  } else if (status === "behind") {
    void room.followAddress(true);
  } else if (status !== "conflict") {
    showNotice("storage", { text: t(`table.storage.${status}`), actions: [[t("table.save"), save]] });
  } else {
    const saveTheirs = (): void => {
      const stored = controller.state && readStored(controller.state.game.id);
      if (stored) downloadStored(stored);
    };
    const keepBoth = (): void => {
      const game = controller.state?.game;
      room.autosave.discard();
      if (game) void room.sitDown({ ...game, id: newGame(game.record, game.seats).id });
    };
    showNotice("storage", {
      text: t("table.conflict"),
      lasting: true,
      actions: [
        [t("table.conflict.mine"), save],
        [t("table.conflict.theirs"), saveTheirs],
        [t("table.conflict.both"), keepBoth],
        [t("table.conflict.reload"), () => void room.followAddress(true)],
      ],
    });
  }
}

async function open(room: Room, file: File | undefined): Promise<void> {
  if (!file) return;
  clearNotice("file");
  const opened = await room.controller.insist(() => openFile(file));
  if ("error" in opened) {
    showNotice("file", { text: t("table.file.refused", { file: file.name, cause: opened.error }) });
    return;
  }
  await room.sitDown(gameOfRecord(opened.record));
  if (opened.notices.length > 0) {
    showNotice("file", {
      text: t("table.file.opened", { file: file.name, notes: opened.notices.join(" ") }),
      calm: true,
    });
  }
}

export function mountFiles(room: Room): void {
  const { controller } = room;
  const picker = find<HTMLInputElement>(".table-file");
  picker.accept = gameFileTypes;
  picker.addEventListener("change", () => {
    void open(room, picker.files?.[0]);
    picker.value = "";
  });
  onCommand("open", () => picker.click());
  onCommand("save", () => controller.state && downloadRecord(controller.state.game));
  onCommand("save-sgf", () => controller.insist(async () => controller.state && downloadSGF(controller.state.game)));

  const table = find(".table");
  const watchDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    table.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") void open(room, event.dataTransfer.files[0]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, watchDrag);

  const offerSaving = (): void => {
    find(".table-menu [data-do=save]").hidden = !controller.state;
    // SGF has no way to write a flip.
    find(".table-menu [data-do=save-sgf]").hidden =
      !controller.state || controller.state.position.board.flips !== undefined;
  };
  controller.subscribe(offerSaving);
  offerSaving();
}
