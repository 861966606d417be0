/** The dialogs of inviting and joining. */
import { button, copyField, element, showModal } from "../site/dom";
import { t } from "../site/messages";
import { read, write } from "../site/storage";
import type { Trouble } from "./live/mailbox";
import { cleanName, MAX_NAME } from "./parcel";

/** The name that the table's form remembers. */
const NAME_KEY = "form:name";

export type Choice = [name: string, label: string, act: () => unknown];

/** Shows a dialog in place of any other of these. It leaves the page when it closes. */
function showDialog(kind: string, title: string, ...children: Node[]): HTMLDialogElement {
  closeDialog();
  const attributes = { class: "invite-dialog", "data-kind": kind, "aria-labelledby": `invite-${kind}` };
  const dialog = element("dialog", attributes, element("h2", { id: `invite-${kind}` }, title), ...children);
  showModal(dialog);
  return dialog;
}

export function closeDialog(kind?: string): void {
  const selector = kind ? `.invite-dialog[data-kind=${kind}]` : ".invite-dialog";
  for (const dialog of document.querySelectorAll<HTMLDialogElement>(selector)) dialog.close();
}

export function choiceButton([name, label, act]: Choice, className = "button"): HTMLButtonElement {
  const created = button(label, act, className);
  created.dataset.invite = name;
  return created;
}

export interface Offer {
  kind: "live" | "turn" | "view";
  link: string;
  /** Paragraphs above the link. */
  help: string[];
  /** Other things to do than send it. */
  choices?: Choice[];
}

/** Shows a link, to copy or to hand to another app. */
export function offerLink({ kind, link, help, choices = [] }: Offer): void {
  const field = element("input", { class: "field", readonly: true, value: link, dir: "ltr" });
  field.setAttribute("aria-label", t("invite.link"));
  field.addEventListener("focus", () => field.select());
  const result = element("p", { class: "invite-result", role: "status" });
  const copyLink = async (): Promise<void> => {
    result.textContent = (await copyField(field)) ? t("invite.copied") : t("invite.copy-yourself");
    if (result.textContent === t("invite.copied")) copyButton.focus();
  };
  const copyButton = choiceButton(["copy", t("invite.copy"), copyLink], "button primary");
  copyButton.autofocus = true;
  const buttons = element("div", { class: "buttons" }, copyButton);
  // It rejects when the visitor thinks better of it.
  const share = (): Promise<void> => navigator.share({ url: link }).catch(() => {});
  if ("share" in navigator) buttons.append(choiceButton(["share", t("invite.send-with"), share]));
  buttons.append(choiceButton(["close", t("table.close"), () => closeDialog()]));
  const others = choices.map((choice) => choiceButton(choice, "button quiet"));
  showDialog(
    kind,
    t(`invite.title.${kind}`),
    ...help.map((text) => element("p", {}, text)),
    field,
    buttons,
    result,
    element("div", { class: "invite-others" }, ...others),
  );
}

/** Resolves with undefined if the visitor would rather not join. */
export function askName(): Promise<string | undefined> {
  const value = read(NAME_KEY) ?? "";
  const placeholder = t("table.form.optional");
  const field = element("input", { class: "field", name: "name", maxlength: MAX_NAME, value, placeholder });
  const join = element("button", { class: "button primary", value: "join", "data-invite": "join" }, t("invite.join"));
  const form = element(
    "form",
    { method: "dialog", autocomplete: "off" },
    element("label", {}, t("table.form.name"), field),
    element("div", { class: "buttons" }, join, choiceButton(["cancel", t("table.cancel"), () => closeDialog()])),
  );
  const dialog = showDialog("join", t("invite.title.join"), form);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      if (dialog.returnValue !== "join") return resolve(undefined);
      write(NAME_KEY, cleanName(field.value));
      resolve(cleanName(field.value));
    });
  });
}

/** Says who has the seat. Resolves with a spectator's name, which is empty, or with undefined. */
export function askToWatch(takenBy: "person" | "cpu"): Promise<string | undefined> {
  const watch = choiceButton(["watch", t("invite.watch"), () => dialog.close("watch")], "button primary");
  const cancel = choiceButton(["cancel", t("table.cancel"), () => closeDialog()]);
  const words = element("p", {}, t(`invite.taken.${takenBy}`));
  const buttons = element("div", { class: "buttons" }, watch, cancel);
  const dialog = showDialog("watch", t("invite.title.watch"), words, buttons);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "watch" ? "" : undefined));
  });
}

/** Stands in for a table that has not arrived. */
export function showWaiting(onCancel: () => void): { report(trouble: Trouble | undefined): void; end(): void } {
  const status = element("p", { class: "invite-result", role: "status" });
  const cancel = element("div", { class: "buttons" }, choiceButton(["cancel", t("table.cancel"), () => closeDialog()]));
  const dialog = showDialog("wait", t("invite.title.wait"), element("p", {}, t("invite.wait-help")), cancel, status);
  dialog.addEventListener("close", () => dialog.returnValue === "ended" || onCancel());
  return {
    report(trouble) {
      const text = trouble ? t(`invite.trouble.${trouble}`) : "";
      if (status.textContent !== text) status.textContent = text;
    },
    end: () => dialog.close("ended"),
  };
}
