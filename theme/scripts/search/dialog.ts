import { config } from "../site/config";
import { button, element } from "../site/dom";
import { loadMessages, t } from "../site/messages";
import { type Entry, entriesOf, type Hit, search } from "./match";

const mostResults = 20;

let dialog: HTMLDialogElement | undefined;
let index: Promise<Entry[]> | undefined;

function loadIndex(): Promise<Entry[]> {
  index ??= fetch(`${config.root}search.json`)
    .then((response) => response.json())
    .then(entriesOf)
    .catch((error: unknown) => {
      index = undefined;
      throw error;
    });
  return index;
}

function result({ entry, excerpt: [before, match, after] }: Hit): HTMLElement {
  const link = element("a", { href: config.root + entry.path }, element("strong", {}, entry.heading));
  if (entry.heading !== entry.page) link.append(" ", element("small", {}, entry.page));
  link.append(element("span", {}, before, match ? element("mark", {}, match) : "", after));
  link.addEventListener("click", () => dialog?.close());
  return element("li", {}, link);
}

function create(): HTMLDialogElement {
  const label = t("search.label");
  const input = element("input", { type: "search", class: "field", "aria-label": label });
  input.placeholder = t("search.placeholder");
  const status = element("p", { role: "status" });
  const list = element("ul");
  const close = button(t("page.close"), () => created.close(), "button quiet");
  const created = element("dialog", { class: "search", "aria-label": label });
  created.append(element("div", { role: "search" }, input, close), status, list);

  input.addEventListener("input", async () => {
    try {
      const hits = search(await loadIndex(), input.value, mostResults);
      list.replaceChildren(...hits.map(result));
      const summary = hits.length > 0 ? t("search.results", { count: hits.length }) : t("search.none");
      status.textContent = input.value.trim() ? summary : "";
    } catch {
      status.textContent = t("search.failed");
    }
  });
  created.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop.matches(":focus"));
    if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Escape") created.close();
    else return;
    event.preventDefault();
  });
  created.addEventListener("click", ({ target }) => target === created && created.close());
  document.body.append(created);
  return created;
}

export async function openSearch(): Promise<void> {
  loadIndex().catch(() => {}); // typing tries again, and says so if it fails
  await loadMessages();
  dialog ??= create();
  dialog.showModal();
}
