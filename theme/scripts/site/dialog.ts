/** Dialogs with a title and a Close button. */
import { button, element, showModal } from "./dom";
import { t } from "./messages";

/** The title takes the focus, so that a screen reader starts there. */
export function dialogHeader(dialog: HTMLDialogElement, title: string): HTMLElement {
  const heading = element("h2", { tabindex: -1, autofocus: true }, title);
  const close = button(t("page.close"), () => dialog.close(), "button quiet close");
  dialog.setAttribute("aria-label", title);
  return element("header", { class: "dialog-header" }, heading, close);
}

export function showDialog(className: string, title: string, ...children: (Node | string)[]): HTMLDialogElement {
  const dialog = element("dialog", { class: className });
  dialog.append(dialogHeader(dialog, title), ...children);
  showModal(dialog);
  return dialog;
}
