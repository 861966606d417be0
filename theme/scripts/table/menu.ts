/** The Menu. Its game buttons are wired by those who carry them out. */

import { setSound, soundIsOn } from "../board/sound";
import { config } from "../site/config";
import { element, find } from "../site/dom";
import { currentLight, type Light, setLight } from "../site/light";
import { t } from "../site/messages";
import { write } from "../site/storage";
import { watchMenu } from "./dropdown";

/** The rules and lessons open in a tab of their own, so the game stays as it is even where nothing can be stored. */
function learningLink(label: string, href: string): HTMLElement[] {
  if (!href) return [];
  const hint = element("span", { class: "visually-hidden" }, ` ${t("table.new-tab")}`);
  return [element("a", { href, target: "_blank", rel: "noopener" }, label, hint)];
}

function mountLanguages(select: HTMLSelectElement, beforeLeaving: () => Promise<void>): void {
  for (const { tag, root } of config.languages) {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    select.append(element("option", { value: root, lang: tag, selected: tag === config.lang }, name));
  }
  select.addEventListener("change", async () => {
    write("language", select.selectedOptions[0]?.lang ?? null);
    await beforeLeaving();
    location.assign(select.value + location.pathname.slice(config.root.length) + location.search + location.hash);
  });
}

export function mountMenu(game: string, beforeLeaving: () => Promise<void>): void {
  const menu = find<HTMLDetailsElement>(".table-menu");
  const heading = find("summary", menu);

  const rules = config.games.find(({ name }) => name === game)?.rules ?? "";
  find("[data-menu=learn]", menu).append(
    ...learningLink(t("table.rules"), rules),
    ...learningLink(t("table.lessons"), config.lessons),
  );
  for (const { name, play } of config.games) {
    if (name !== game) find("[data-menu=learn]", menu).append(element("a", { href: play }, t(`play.title.${name}`)));
  }
  mountLanguages(find("[name=language]", menu), beforeLeaving);
  const light = find<HTMLSelectElement>("[name=light]", menu);
  light.addEventListener("change", () => setLight(light.value as Light));
  const sound = find<HTMLInputElement>("[name=sound]", menu);
  sound.addEventListener("change", () => setSound(sound.checked));
  heading.addEventListener("click", () => {
    light.value = currentLight();
    sound.checked = soundIsOn();
  });

  watchMenu(menu);
}
