/** The class table as a file for a spreadsheet. */
import { outcomeOf } from "../lesson/attempt";
import { nameOf } from "../pupils/profiles";
import { t } from "../site/messages";
import { countOutcomes, OUTCOMES, type Results } from "./results";

/**
 * Where a spreadsheet could start a formula: at the start of a cell, or after a separator at which it might split
 * the cell if it is set up for another country. Japanese spreadsheets take the full-width signs too.
 */
const FORMULA_START = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Tells Excel that the file is in UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${value.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}

export function toCSV({ exercises, rows }: Results): string {
  const words = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, t(`class.outcome.${outcome}`)]));
  const head = [
    t("class.pupil"),
    ...Object.values(words),
    ...exercises.map(({ number, topic }) => `${number}. ${topic}`),
  ];
  const body = rows.map((row) => {
    const counts = countOutcomes(row, exercises);
    const outcomes = exercises.map(({ key }) => words[outcomeOf(row.attempts.get(key))] ?? "");
    return [nameOf(row.pupil), ...OUTCOMES.map((outcome) => counts[outcome]), ...outcomes];
  });
  return BYTE_ORDER_MARK + [head, ...body].map((line) => `${line.map(cell).join(",")}\r\n`).join("");
}
