import { button, element } from "../site/dom";
import { t } from "../site/messages";

/** Asks before something that cannot be undone. `yes` names the deed; Escape and Cancel refuse it. */
export function confirmFirst(question: string, yes: string): Promise<boolean> {
  const opener = document.activeElement;
  const dialog = element("dialog", { class: "table-confirm", "aria-labelledby": "table-question" });
  const cancel = button(t("table.cancel"), () => dialog.close(), "button cancel");
  const accept = button(yes, () => dialog.close("yes"), "button primary accept");
  dialog.append(element("p", { id: "table-question" }, question), element("div", { class: "buttons" }, cancel, accept));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      // Not every browser gives the focus back to a point of the board.
      if (opener instanceof SVGElement) opener.focus({ preventScroll: true });
      resolve(dialog.returnValue === "yes");
    });
  });
}
