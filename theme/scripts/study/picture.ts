/** The board as a file that needs no style sheet. It uses plain SVG, so that word processors can show it too. */
import { element, find, shape } from "../site/dom";

/** The width of a PNG file, in pixels. */
const PNG_WIDTH = 1600;

/** The properties that are copied from the style sheet, each with the value that need not be. */
const PAINT: Record<string, string> = {
  fill: "",
  stroke: "none",
  "stroke-width": "1px",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dasharray": "none",
  opacity: "1",
};
const LETTERING: Record<string, string> = { "font-size": "", "font-weight": "400" };

function isVisible(node: Element, style: CSSStyleDeclaration): boolean {
  const isUnpainted = node.children.length === 0 && style.fill === "none" && style.stroke === "none";
  const isHidden = style.display === "none" || style.visibility === "hidden" || style.opacity === "0";
  return !isUnpainted && !isHidden && !node.matches(".cursor, .guide");
}

/** White stones have a pattern with fine lines on the page, and its plain gradient here. */
function plainValue(value: string): string {
  const paint = /#([\w-]+)"?\)/.exec(value)?.[1];
  if (paint) return `url(#${paint.startsWith("clam") ? "shell" : paint})`;
  return value.replaceAll("px", "");
}

/** Returns the matrix that takes a node's own coordinates to its parent's, whether CSS or an attribute gives it. */
function transformOf(node: SVGGraphicsElement): string {
  const outer = (node.parentNode as SVGGraphicsElement).getScreenCTM();
  const inner = node.getScreenCTM();
  if (!outer || !inner) return "";
  const { a, b, c, d, e, f } = outer.inverse().multiply(inner);
  const numbers = [a, b, c, d, e, f].map((number) => Math.round(number * 100) / 100).join(" ");
  return numbers === "1 0 0 1 0 0" ? "" : `matrix(${numbers})`;
}

function copyAsSeen(node: Element): Element[] {
  const style = getComputedStyle(node);
  if (!(node instanceof SVGGraphicsElement) || !isVisible(node, style)) return [];
  const isText = node instanceof SVGTextElement;
  const copy = node.cloneNode(isText) as Element;
  for (const name of copy.getAttributeNames()) {
    if (!["d", "r", "x", "y", "cx", "cy"].includes(name)) copy.removeAttribute(name);
  }
  const transform = transformOf(node);
  if (transform) copy.setAttribute("transform", transform);
  if (node instanceof SVGGElement) {
    if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
    copy.append(...[...node.children].flatMap(copyAsSeen));
    return copy.hasChildNodes() ? [copy] : [];
  }
  for (const [name, usual] of Object.entries(isText ? { ...PAINT, ...LETTERING } : PAINT)) {
    const value = style.getPropertyValue(name);
    if (value !== usual) copy.setAttribute(name, plainValue(value));
  }
  return [copy];
}

function gradient(id: string): Node {
  const source = find(`#${id}`);
  const stops = [...source.children].map((stop) => {
    const { stopColor, stopOpacity } = getComputedStyle(stop);
    return shape("stop", {
      offset: stop.getAttribute("offset") ?? 0,
      "stop-color": stopColor,
      "stop-opacity": stopOpacity,
    });
  });
  const copy = source.cloneNode() as Element;
  copy.append(...stops);
  return copy;
}

export function pictureAsSVG(board: SVGSVGElement): string {
  const { x, y, width, height } = board.viewBox.baseVal;
  const size = { viewBox: `${x} ${y} ${width} ${height}`, width: width * 0.4, height: height * 0.4 };
  const picture = shape(
    "svg",
    { ...size, "font-family": "sans-serif", "text-anchor": "middle" },
    shape("defs", {}, ...["slate", "shell", "stone-shadow", "clearing"].map(gradient)),
    shape("rect", { x, y, width, height, fill: getComputedStyle(board).backgroundColor }),
    ...[...board.children].flatMap(copyAsSeen),
  );
  return new XMLSerializer().serializeToString(picture);
}

export async function pictureAsPNG(svg: string): Promise<Blob> {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const height = Math.round((PNG_WIDTH * image.naturalHeight) / image.naturalWidth);
  const canvas = element("canvas", { width: PNG_WIDTH, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_WIDTH, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}
