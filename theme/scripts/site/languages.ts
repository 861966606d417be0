import { config } from "./config";
import { button, element } from "./dom";
import { read, write } from "./storage";

/** Makes a link to another language remember the choice and keep the place: the game or step in the URL. */
function switchWith(link: HTMLAnchorElement): void {
  link.addEventListener("click", () => {
    write("language", link.hreflang);
    link.search = location.search;
    link.hash = location.hash;
  });
}

function offer(choice: HTMLAnchorElement, dismiss: string): void {
  const label = choice.dataset.offer ?? "";
  const link = element("a", { href: choice.href, lang: choice.lang, hreflang: choice.hreflang }, label);
  const close = button("×", () => note.remove(), "button quiet");
  const note = element("aside", { class: "language-offer card", "aria-label": label }, link, close);
  close.setAttribute("aria-label", dismiss);
  switchWith(link);
  document.querySelector(".site-header")?.append(note);
}

/** Runs the language switcher, and offers the chosen language on a page in another. */
export function watchLanguages(): void {
  const menu = document.querySelector<HTMLDetailsElement>("details.languages");
  if (!menu) return;
  const chosen = read("language");
  for (const link of menu.querySelectorAll("a")) {
    switchWith(link);
    if (link.hreflang === chosen && chosen !== config.lang) offer(link, link.closest("ul")?.dataset.dismiss ?? "");
  }
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
