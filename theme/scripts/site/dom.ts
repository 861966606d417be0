type Attributes = Record<string, string | number | boolean | undefined>;

/** Creates an element. Strings among the children stay text; false and undefined attributes are left out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) created.setAttribute(name, value === true ? "" : String(value));
  }
  created.append(...children);
  return created;
}

/** Creates an SVG element. */
export function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...children: Node[]
): SVGElementTagNameMap[Tag] {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

/** Puts a dialog on the page until it closes. */
export function showModal(dialog: HTMLDialogElement): void {
  const opener = document.activeElement;
  dialog.addEventListener("close", () => {
    dialog.remove();
    // Not every browser gives the focus back to a point of the board.
    if (opener instanceof SVGElement && document.activeElement === document.body) opener.focus({ preventScroll: true });
  });
  document.body.append(dialog);
  dialog.showModal();
}

export function button(label: string, onClick: () => void, className = "button"): HTMLButtonElement {
  const created = element("button", { type: "button", class: className }, label);
  created.addEventListener("click", onClick);
  return created;
}

/** Returns the element that a template must have. */
export function find<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Joins words into a name that any file system takes. */
export function fileName(...parts: string[]): string {
  const words = parts.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["hoshi"];
  return [...words.join("-")].slice(0, 70).join("");
}

/** Offers a text or a picture as a file to save. */
export function download(name: string, content: string | Blob, type = "application/json"): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Puts a field's text on the clipboard, and reports whether that worked. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is only the old way.
    return document.execCommand("copy");
  }
}
