import { button, element, showModal } from "../site/dom";
import { t } from "../site/messages";

/** Asks before something that cannot be undone. `yes` names the deed; Escape and Cancel refuse it. */
export function confirmFirst(question: string, yes: string): Promise<boolean> {
  const dialog = element("dialog", { class: "table-confirm", "aria-labelledby": "table-question" });
  const cancel = button(t("table.cancel"), () => dialog.close(), "button cancel");
  const accept = button(yes, () => dialog.close("yes"), "button primary accept");
  dialog.append(element("p", { id: "table-question" }, question), element("div", { class: "buttons" }, cancel, accept));
  showModal(dialog);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
