import { button, element, showModal } from "../site/dom";
import { t } from "../site/messages";

/** Shows a dialog with a heading and a Close button. */
export function openDialog(title: string, ...content: (Node | string)[]): HTMLDialogElement {
  const dialog = element("dialog", { class: "study-dialog", "aria-labelledby": "study-dialog-title" });
  const close = button(t("page.close"), () => dialog.close(), "button quiet close");
  const head = element(
    "div",
    { class: "study-dialog-head" },
    element("h2", { id: "study-dialog-title" }, title),
    close,
  );
  dialog.append(head, ...content);
  showModal(dialog);
  return dialog;
}
