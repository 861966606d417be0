/** The count: its marks on the board, its sum, and why a point is nobody's. */
import { type Layer, layerOf } from "../board/types";
import { colorName } from "../board/words";
import type { Count, Neutral, Tally } from "../files/count";
import { element } from "../site/dom";
import { formatList, formatNumber, t } from "../site/messages";
import { COLORS } from "./game";
import { describeRules } from "./words";

const NEUTRALS: Neutral[] = ["unsealed", "seki", "unsettled", "falseEye", "dame"];

export function countLayer(count: Count): Layer {
  const layer: Layer = {
    ...layerOf(
      "neutral",
      NEUTRALS.flatMap((why) => count.neutral[why]),
    ),
    ...layerOf("territory-black", count.black.territory),
    ...layerOf("territory-white", count.white.territory),
    ...layerOf("open", count.open),
  };
  for (const stone of count.dead) layer[stone] = { classes: `dead ${layer[stone]?.classes ?? ""}`.trim() };
  return layer;
}

export function explainPoint(count: Count, point: string, hasStone: boolean): string {
  if (count.dead.includes(point)) return t(count.area ? "table.point.dead-area" : "table.point.dead", { point });
  if (hasStone) return count.area ? t("table.point.area", { point }) : t("table.point.alive", { point });
  const owner = COLORS.find((color) => count[color].territory.includes(point));
  if (owner) return t(`table.point.${owner}`, { point });
  return t(`table.nobody.${NEUTRALS.find((why) => count.neutral[why].includes(point)) ?? "dame"}`, { points: point });
}

function drawSum(count: Count): HTMLElement {
  const row = (item: keyof Tally): HTMLElement => {
    const cells = COLORS.map((color) => {
      const value = count[color][item];
      const whiteOnly = item === "komi" || item === "handicap";
      const text = whiteOnly && color === "black" ? "–" : formatNumber(Array.isArray(value) ? value.length : value);
      return element("td", {}, text);
    });
    return element("tr", { "data-item": item }, element("th", { scope: "row" }, t(`table.tally.${item}`)), ...cells);
  };
  const items: (keyof Tally)[] = count.area ? ["stones", "territory"] : ["territory", "prisoners", "dead"];
  if (!count.area || count.white.komi !== 0) items.push("komi");
  if (count.white.handicap > 0) items.push("handicap");
  const heads = COLORS.map((color) =>
    element("th", { scope: "col" }, element("span", { class: `chip ${color}` }), colorName(color)),
  );
  return element(
    "table",
    { "aria-label": t("table.tally") },
    element(
      "thead",
      {},
      element("tr", {}, element("td", { class: "tally-rules" }, describeRules(count.rules)), ...heads),
    ),
    element("tbody", {}, ...items.map(row)),
    element("tfoot", {}, row("total")),
  );
}

function drawNeutrals({ neutral }: Count): HTMLElement[] {
  const reasons = NEUTRALS.filter((why) => neutral[why].length > 0);
  if (reasons.length === 0) return [];
  const count = reasons.reduce((sum, why) => sum + neutral[why].length, 0);
  const items = reasons.map((why) => element("li", {}, t(`table.nobody.${why}`, { points: formatList(neutral[why]) })));
  return [element("details", {}, element("summary", {}, t("table.nobody", { count })), element("ul", {}, ...items))];
}

export function drawTally(count: Count): HTMLElement[] {
  const stated = count.stated
    ? [element("p", { class: "tally-stated" }, t("table.tally.stated", { result: count.stated }))]
    : [];
  return [drawSum(count), ...stated, ...drawNeutrals(count)];
}
