/** Saving and opening at the table: the file buttons, and dropping. */
import { gameFileTypes, openFile } from "../files/files";
import { find } from "../site/dom";
import { t } from "../site/messages";
import { onCommand } from "./commands";
import { downloadRecord, downloadSGF, gameOfRecord } from "./files";
import { clearNotice, showNotice } from "./notices";
import type { TablePage } from "./page";

async function open(tablePage: TablePage, file: File | undefined): Promise<void> {
  if (!file) return;
  clearNotice("file");
  const opened = await tablePage.controller.retrying(() => openFile(file));
  if ("error" in opened) {
    showNotice("file", { text: t("table.file.refused", { file: file.name, cause: opened.error }) });
    return;
  }
  await tablePage.sitDown(gameOfRecord(opened.record));
  if (opened.notices.length > 0) {
    showNotice("file", {
      text: t("table.file.opened", { file: file.name, notes: opened.notices.join(" ") }),
      calm: true,
    });
  }
}

export function mountFiles(tablePage: TablePage): void {
  const { controller } = tablePage;
  const picker = find<HTMLInputElement>(".table-file");
  picker.accept = gameFileTypes;
  picker.addEventListener("change", () => {
    void open(tablePage, picker.files?.[0]);
    picker.value = "";
  });
  onCommand("open", () => picker.click());
  onCommand("save", () => controller.state && downloadRecord(controller.state.game));
  onCommand("save-sgf", () => controller.retrying(async () => controller.state && downloadSGF(controller.state.game)));

  const table = find(".table");
  const watchDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    table.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") void open(tablePage, event.dataTransfer.files[0]);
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
