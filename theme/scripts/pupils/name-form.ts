import { element } from "../site/dom";
import { t } from "../site/messages";
import { cleanName, isNameTaken, LONGEST_NAME, type Profile } from "./profiles";

interface NameForm {
  label: string;
  submit: string;
  /** The profile that is being named, if it exists already. */
  profile?: Profile;
  /** Gets a name that no other profile has. Returns whether it could be stored. */
  onName(name: string): boolean;
}

/** Asks for a pupil's name. */
export function nameForm({ label, submit, profile, onName }: NameForm): HTMLFormElement {
  const field = element("input", { class: "field", maxlength: LONGEST_NAME, value: profile?.name, dir: "auto" });
  const fault = element("p", { role: "alert" });
  const form = element(
    "form",
    { class: "name-form", autocomplete: "off" },
    element("label", {}, label, field),
    element("button", { class: "button" }, submit),
    fault,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = cleanName(field.value);
    if (name === "") fault.textContent = t("pupils.name.missing");
    else if (isNameTaken(name, profile?.slot)) fault.textContent = t("pupils.name.taken", { name });
    else fault.textContent = onName(name) ? "" : t("pupils.not-kept");
  });
  return form;
}
