import { button, element, showModal } from "../site/dom";
import { t } from "../site/messages";

/** Shows a dialog with a heading and a button that closes it. */
export function showDialog(kind: string, title: string, ...children: (Node | string)[]): HTMLDialogElement {
  const heading = element("h2", { id: `${kind}-title`, tabindex: -1, autofocus: true }, title);
  const dialog = element("dialog", { class: `class-dialog ${kind}`, "aria-labelledby": heading.id });
  const close = button(t("page.close"), () => dialog.close(), "button quiet");
  dialog.append(element("header", {}, heading, close), ...children);
  showModal(dialog);
  return dialog;
}
