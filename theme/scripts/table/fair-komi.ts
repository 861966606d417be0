/** The offer of a fair komi, for a game whose usual one favours Black. */
import { element } from "../site/dom";
import { t } from "../site/messages";

/** Returns a checkbox that puts the komi into the form's field or takes it out, and says why one might. */
export function fairKomiOffer(field: HTMLInputElement, komi: number): HTMLElement {
  const help = element("p", { class: "rules-help", id: "fair-komi-help" }, t("table.form.fair-komi-help"));
  const box = element("input", { type: "checkbox", "aria-describedby": help.id });
  box.addEventListener("change", () => {
    field.value = box.checked ? String(komi) : "";
  });
  field.addEventListener("input", () => {
    box.checked = field.valueAsNumber === komi;
  });
  const label = element("label", {}, box, t("table.form.fair-komi", { komi }));
  return element("div", { class: "fair-komi" }, label, help);
}
