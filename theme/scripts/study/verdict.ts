/** The solver's report on an exercise, in words and as marks on the board. */
import { type Layer, layerOf, pointOf } from "../board/types";
import { formatList, t } from "../site/messages";
import { finding, labelMoves, listActions, nameAction, remark } from "./findings";
import type { Finding, Report } from "./ops";

function recite(line: readonly string[]): string {
  return line.map(nameAction).join(t("list.separator"));
}

export function describeReply(line: readonly string[]): string {
  return line.length > 0 ? t("study.line.reply", { line: recite(line) }) : "";
}

function describeDoubt({ doubt, gaps }: Finding): string[] {
  return [
    t(`study.doubt.${doubt || "cut-short"}`),
    gaps.length > 0 ? t("study.doubt.gaps", { points: formatList(gaps) }) : "",
  ];
}

function describeFlaw({ flaw, finding: found }: Report): HTMLElement[] {
  if (!flaw) return [];
  const { code, line } = flaw;
  if (code === "unproved" && found) return [finding("unproved", ...describeDoubt(found))];
  const sentences = [t(`study.flaw.${code}`, { line: recite(line) })];
  const isUnreachable = code === "unreachable";
  // Against a group that already has two eyes, the solver has nothing to try but a pass.
  const hasTry = line.length > 0 && line[0] !== "pass";
  if (isUnreachable && hasTry) sentences.push(t("study.flaw.likeliest", { line: recite(line) }));
  if (found?.lesser) sentences.push(t(`study.flaw.only-${found.lesser}`));
  if (isUnreachable && found && !found.proved) sentences.push(...describeDoubt(found));
  return [finding("unsound", ...sentences)];
}

function describeSolutions(found: Finding, isAskedFor: boolean): HTMLElement {
  const values = { count: found.solutions.length, moves: listActions(found.solutions) };
  if (!found.proved) {
    const soFar = values.count > 0 ? t("study.solutions.so-far", values) : "";
    return finding("unproved", ...describeDoubt(found), soFar);
  }
  const needsKo = found.result === "ko" && !isAskedFor;
  return finding(
    "proved",
    t("study.solutions", values),
    needsKo ? t("study.solutions.by-ko") : "",
    found.outright && isAskedFor ? t("study.solutions.better") : "",
  );
}

/** Says how the exercise stands in the variation on show. */
function describeVariation({ answer, tries, finding: found }: Report): HTMLElement[] {
  const certainty = found?.proved ? "proved" : "unproved";
  if (answer?.outcome === "unproved") return [finding("unproved", t("study.doubt.cut-short"))];
  if (answer) {
    return [finding(certainty, t(`study.line.${answer.outcome}`), describeReply(answer.line))];
  }
  if (!tries?.wins.length) return [];
  return [finding(certainty, t("study.line.next", { count: tries.wins.length, moves: listActions(tries.wins) }))];
}

export function describeReport(report: Report, isAtStart: boolean, hasResult: boolean): HTMLElement[] {
  const { flaw, finding: found, kind } = report;
  if (flaw) return describeFlaw(report);
  if (!found) return [remark(t(kind === "board" ? "study.no-goal" : "study.other-block"))];
  return [describeSolutions(found, hasResult), ...(isAtStart ? [] : describeVariation(report))];
}

function winningMoves({ flaw, finding: found, tries }: Report, isAtStart: boolean): string[] {
  // With these flaws nearly any move counts as a win, and the verdict names none.
  if (flaw?.code === "pointless" || flaw?.code === "unproved") return [];
  if (tries) return tries.wins;
  return isAtStart && found ? found.solutions : [];
}

/** Rings the winning moves and crosses the failing ones, or numbers the answer to the last move. */
export function reportLayer(report: Report, isAtStart: boolean): Layer {
  const { flaw, finding: found, tries, answer } = report;
  const gaps = isAtStart && found && !found.proved ? found.gaps : [];
  const flawed = isAtStart && flaw ? flaw.points : [];
  const failures = tries?.failures.map(([move = ""]) => pointOf(move)) ?? [];
  const layer = {
    ...layerOf("open", gaps),
    ...layerOf("bad", [...failures, ...flawed]),
    ...layerOf(found?.proved ? "good" : "hint", winningMoves(report, isAtStart).map(pointOf)),
  };
  return { ...layer, ...labelMoves(answer?.line ?? [], (index) => String(index + 1)) };
}
