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

/** Puts a line above the page, where it covers nothing. */
function showBanner(content: HTMLElement, dismiss: string): void {
  const close = button("×", () => banner.remove(), "button quiet");
  const banner = element("aside", { class: "language-offer", "aria-label": content.textContent }, content, close);
  close.setAttribute("aria-label", dismiss);
  document.querySelector(".site-header")?.before(banner);
}

function offer(choice: HTMLAnchorElement, dismiss: string): void {
  const attributes = { href: choice.href, lang: choice.lang, hreflang: choice.hreflang };
  const link = element("a", attributes, choice.dataset.offer ?? "");
  switchWith(link);
  showBanner(link, dismiss);
}

/** Takes out of the address the language that the service worker could not show without a network. */
function takeNotKept(): string | null {
  const address = new URL(location.href);
  const tag = address.searchParams.get("not-kept");
  if (tag === null) return null;
  address.searchParams.delete("not-kept");
  history.replaceState(history.state, "", address);
  return tag;
}

async function explainNotKept(choice: HTMLAnchorElement, dismiss: string): Promise<void> {
  const { loadMessages, t } = await import("./messages");
  await loadMessages();
  showBanner(element("p", { role: "status" }, t("language.not-kept", { language: choice.text })), dismiss);
}

/** Runs the language switcher, and offers the chosen language on a page in another. */
export function watchLanguages(): void {
  const menu = document.querySelector<HTMLDetailsElement>("details.languages");
  if (!menu) return;
  const chosen = read("language");
  const notKept = takeNotKept();
  const dismiss = menu.querySelector("ul")?.dataset.dismiss ?? "";
  for (const link of menu.querySelectorAll("a")) {
    switchWith(link);
    if (link.hreflang === notKept) void explainNotKept(link, dismiss);
    else if (link.hreflang === chosen && chosen !== config.lang) offer(link, dismiss);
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
