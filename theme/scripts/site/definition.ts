import { element } from "./dom";
import { loadMessages, t } from "./messages";

let open: { term: HTMLElement; close(): void } | undefined;

/** Shows a glossary term's meaning beside it, or hides it again. */
export async function explain(term: HTMLAnchorElement): Promise<void> {
  await loadMessages();
  const again = open?.term === term;
  open?.close();
  if (again) return;

  const note = element("span", { class: "definition", role: "status" });
  const listening = new AbortController();
  const close = (): void => {
    listening.abort();
    note.remove();
    term.setAttribute("aria-expanded", "false");
    open = undefined;
  };
  const closeFromOutside = ({ target }: Event): void => {
    if (target instanceof Node && !note.contains(target) && !term.contains(target)) close();
  };
  const closeByKey = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape") return;
    close();
    term.focus();
  };
  addEventListener("pointerdown", closeFromOutside, listening);
  addEventListener("focusin", closeFromOutside, listening);
  addEventListener("keydown", closeByKey, listening);
  open = { term, close };

  term.setAttribute("aria-expanded", "true");
  term.after(note);
  // A live region is read out only if its text arrives after it does.
  requestAnimationFrame(() => {
    note.append(term.dataset.definition ?? "", element("a", { href: term.href }, t("glossary.more")));
    place(note, term);
  });
}

function place(note: HTMLElement, term: HTMLElement): void {
  const gap = 8;
  const word = term.getBoundingClientRect();
  const origin = note.getBoundingClientRect();
  const widest = document.documentElement.clientWidth - origin.width - gap;
  const left = Math.max(gap, Math.min(word.left + (word.width - origin.width) / 2, widest));
  note.style.translate = `${left - origin.left}px ${word.bottom + gap - origin.top}px`;
  note.scrollIntoView({ block: "nearest" });
}
