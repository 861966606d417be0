/** A link to hand on: as text to copy, and as a QR code for a camera. */

import { encode } from "../vendor/uqr";
import { button, copyField, element, shape } from "./dom";
import { t } from "./messages";

/** A longer link makes a code too fine to read from a screen. */
const LONGEST_IN_QR = 1000;
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Draws a link as a QR code, unless it is too long. */
export function qrCode(link: string): SVGElement | undefined {
  if (link.length > LONGEST_IN_QR) return undefined;
  const { size, data } = encode(link, { ecc: "L", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return shape(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("homework.qr") },
    shape("rect", { width: size, height: size, fill: "#fff" }),
    shape("path", { d: modules.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}

export function shareBox(link: string, ...moreButtons: HTMLElement[]): HTMLElement {
  const field = element("input", { class: "field", readonly: true, value: link, dir: "ltr" });
  field.setAttribute("aria-label", t("invite.link"));
  field.addEventListener("focus", () => field.select());
  const result = element("p", { role: "status" });
  const copy = async (): Promise<void> => {
    result.textContent = (await copyField(field)) ? t("invite.copied") : t("invite.copy-yourself");
  };
  const buttons = element("div", { class: "buttons" }, button(t("invite.copy"), copy, "button primary"));
  // It rejects when the visitor thinks better of it.
  const send = (): Promise<void> => navigator.share({ url: link }).catch(() => {});
  if ("share" in navigator) buttons.append(button(t("invite.send-with"), send));
  buttons.append(...moreButtons);
  const code = qrCode(link) ?? element("p", {}, t("homework.qr.too-long"));
  return element("div", { class: "share-box" }, code, field, buttons, result);
}
