import { element } from "../site/dom";
import { t } from "../site/messages";
import { isDue, practiceItems, practiceURL } from "./schedule";

/** "Practice", with how much is due; "" if nothing has been missed. Await `loadMessages` first. */
export function practiceLabel(): string {
  const items = practiceItems();
  const count = items.filter(isDue).length;
  if (items.length === 0) return "";
  return count > 0 ? t("coach.practice.due", { count }) : t("coach.practice.title");
}

/** A link to practice for pages without a table, if there is anything to practise. */
export function practiceLink(): HTMLAnchorElement | undefined {
  const [label, href] = [practiceLabel(), practiceURL()];
  return label && href ? element("a", { class: "button", href }, label) : undefined;
}
