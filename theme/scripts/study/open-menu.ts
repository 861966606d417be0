/** The ways to ask for another study: the menu's two dialogs, pasting, and dropping a file. */
import { ask } from "../engine/client";
import { gameFileTypes } from "../files/files";
import { config } from "../site/config";
import { showDialog } from "../site/dialog";
import { button, element, find } from "../site/dom";
import { formatTime, t } from "../site/messages";
import { confirmFirst } from "../table/confirm";
import { retrying } from "../table/retry";
import type { Autosave } from "./autosave";
import { isForField, onCommand } from "./commands";
import { type Fragment, studyURL } from "./links";
import { followAddress, openFile, openText, reportFailure } from "./opening";
import { deleteSave, listSaves, readSave, type Save } from "./saves";
import type { Session } from "./session";

async function offerBoards(session: Session, autosave: Autosave): Promise<void> {
  const start = (fragment: Fragment): void => {
    dialog.close();
    history.replaceState(null, "", studyURL(fragment));
    void followAddress(session, autosave);
  };
  const names = config.games.length > 0 ? config.games.map(({ name }) => name) : ["go"];
  const rows: HTMLElement[] = [];
  for (const game of names) {
    const { boards } = await retrying(() => ask("setups", { game }));
    const title = t(`game.${game}`);
    const sized = boards.map(({ size }) =>
      button(`${title} ${size}×${size}`, () => start({ game, size: String(size) })),
    );
    const choices = sized.length > 0 ? sized : [button(title, () => start({ game }))];
    rows.push(element("div", { class: "buttons" }, ...choices));
  }
  const dialog = showDialog("study-dialog", t("study.new"), ...rows);
}

function savedRow(id: string, save: Save, resume: () => void): HTMLElement {
  const title = save.title || t("study.untitled");
  const open = button("", resume, "button study-saved");
  open.append(element("bdi", {}, title), element("small", {}, formatTime(save.updated)));
  const remove = async (): Promise<void> => {
    if (!(await confirmFirst(t("study.delete.question", { title }), t("study.delete")))) return;
    deleteSave(id);
    row.closest("dialog")?.querySelector<HTMLElement>(".close")?.focus();
    row.remove();
  };
  const row = element("li", {}, open, button(t("study.delete"), remove, "button quiet"));
  return row;
}

function offerOpening(autosave: Autosave, picker: HTMLInputElement): void {
  const chooseFile = (): void => {
    dialog.close();
    picker.click();
  };
  const field = element("textarea", { class: "field code", rows: 4, spellcheck: "false", dir: "ltr" });
  const complaint = element("p", { class: "complaint", role: "alert" });
  const openPasted = async (): Promise<void> => {
    complaint.textContent = await openText(autosave, field.value);
    if (!complaint.textContent) dialog.close();
  };
  const rows = listSaves().map(({ id, save }) =>
    savedRow(id, save, () => {
      dialog.close();
      void autosave.resume(id, readSave(id) ?? save);
    }),
  );
  const dialog = showDialog(
    "study-dialog",
    t("study.open"),
    button(t("study.open.file"), chooseFile, "button primary"),
    element("label", {}, t("study.open.paste"), field),
    complaint,
    button(t("study.open.pasted"), openPasted, "button open-pasted"),
    ...(rows.length > 0 ? [element("h3", {}, t("study.open.stored")), element("ul", {}, ...rows)] : []),
  );
}

export function mountOpenMenu(session: Session, autosave: Autosave): void {
  const picker = find<HTMLInputElement>(".study-file");
  picker.accept = gameFileTypes;
  picker.addEventListener("change", () => {
    void openFile(autosave, picker.files?.[0]);
    picker.value = "";
  });
  onCommand("new", () => offerBoards(session, autosave));
  onCommand("open", () => offerOpening(autosave, picker));
  addEventListener("hashchange", () => location.hash.includes("=") && followAddress(session, autosave));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isForField(event)) void openText(autosave, text).then(reportFailure);
  });
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void openFile(autosave, event.dataTransfer.files[0]);
    });
  }
}
