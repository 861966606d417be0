/** The coach's sentences, and what it knows of each reason. */
import { pointOf } from "../board/types";
import { t } from "../site/messages";
import type { Moment } from "./ops";

interface Teaching {
  /** How a hint puts it: the end of a key under "coach.hint.". */
  hint?: string;
  /** The chapter that teaches it, in each game's course. */
  chapters: Record<string, string | undefined>;
  /** The theme of the puzzles that practise it. */
  theme?: string;
}

const CAPTURE = { go: "capturing", crystal: "capturing" };
const ATARI = { go: "atari", crystal: "capturing" };
const LIFE = { go: "life-and-death", crystal: "eyes" };
const LINKS = { go: "connecting", crystal: "lines" };

export const REASONS: Record<string, Teaching | undefined> = {
  "left-in-atari": { hint: "escapes", chapters: ATARI, theme: "escape" },
  "self-atari": { chapters: ATARI, theme: "shortage-of-liberties" },
  trapped: { hint: "saves", chapters: CAPTURE, theme: "escape" },
  "missed-capture": { hint: "captures", chapters: CAPTURE, theme: "capture" },
  "ladder-run": { chapters: { go: "ladders" }, theme: "ladder" },
  "ladder-chase": { chapters: { go: "ladders" }, theme: "ladder" },
  "filled-eye": { chapters: { go: "two-eyes", crystal: "eyes" }, theme: "live" },
  "group-dies": { hint: "lives", chapters: LIFE, theme: "live" },
  "missed-kill": { hint: "kills", chapters: LIFE, theme: "kill" },
  "missed-cut": { hint: "cuts", chapters: LINKS, theme: "cut" },
  "left-cut": { hint: "connects", chapters: LINKS, theme: "connect" },
  "open-border": { hint: "closes", chapters: { go: "territory", crystal: "counting" } },
  "opened-eye": { chapters: { crystal: "eyes" }, theme: "flip-eye" },
  "eye-exposed": { hint: "guards", chapters: { crystal: "eyes" }, theme: "flip-eye" },
  "missed-flip": { hint: "opens", chapters: { crystal: "eyes" }, theme: "flip-eye" },
};

export function kindOf(action: string): "place" | "flip" | "pass" {
  if (action === "pass") return action;
  return action.startsWith("@") ? "flip" : "place";
}

/** An action in a word or two, for a small button or a cell. */
export function nameAction(action: string): string {
  const kind = kindOf(action);
  return kind === "place" ? action : t(`coach.moment.${kind}`, { point: pointOf(action) });
}

export function describeLead(lead: number): string {
  const count = Math.round(Math.abs(lead));
  return count === 0 ? t("coach.lead.even") : t(`coach.lead.${lead > 0 ? "black" : "white"}`, { count });
}

export function describeReason({ reason, points }: Moment): string {
  return REASONS[reason] ? t(`coach.reason.${reason}`, { count: points.length }) : "";
}

/** Names the points that a sighted player sees marked. */
export function describeMarked({ points }: Moment): string {
  return points.length > 0 ? t("coach.marked", { points: points.join(", ") }) : "";
}

export function describeHint({ better: [action = "pass"], reason, points, pointsLost }: Moment): string {
  const advice = t(`coach.hint.${kindOf(action)}`, { point: pointOf(action) });
  const [why, count] = [REASONS[reason]?.hint, Math.round(pointsLost)];
  if (action === "pass") return advice;
  if (why) return `${advice} ${t(`coach.hint.${why}`, { count: points.length })}`;
  return `${advice} ${count > 0 ? t("coach.hint.worth", { count }) : t("coach.hint.tidies")}`;
}
