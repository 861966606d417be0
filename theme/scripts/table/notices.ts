/** Messages above the table that stay until they are dealt with. */
import { button, element, find } from "../site/dom";
import { t } from "../site/messages";

export interface Notice {
  text: string;
  /** Buttons, each a label and what it does. */
  actions?: [label: string, act: () => void][];
  /** Without it there is a Close button. */
  lasting?: boolean;
  /** Information, as opposed to trouble. */
  calm?: boolean;
}

const shown = new Map<string, { text: string; node: HTMLElement }>();

/** Shows a notice in place of the last one of that name. One that was closed stays closed until its text changes. */
export function showNotice(name: string, { text, actions = [], lasting, calm }: Notice): void {
  if (shown.get(name)?.text === text) return;
  clearNotice(name);
  const buttons = element("div", { class: "buttons" }, ...actions.map(([label, act]) => button(label, act)));
  if (!lasting) buttons.append(button(t("table.close"), () => remove(node), "button quiet close"));
  const attributes = { class: calm ? "notice calm" : "notice", "data-notice": name };
  const node = element("div", attributes, element("p", { role: "alert" }, text), buttons);
  shown.set(name, { text, node });
  find(".table-notices").append(node);
}

export function clearNotice(name: string): void {
  remove(shown.get(name)?.node);
  shown.delete(name);
}

function remove(node: HTMLElement | undefined): void {
  if (node?.contains(document.activeElement)) find(".table-menu summary").focus();
  node?.remove();
}
