/** How well the CPU plays: twelve strengths, three of which have names as levels. */
import type { Level } from "../engine/cpu";
import { t } from "../site/messages";

export const TOP_STRENGTH = 12;
export const STRENGTHS: readonly number[] = Array.from({ length: TOP_STRENGTH }, (_, i) => i + 1);
export const LEVELS: readonly Level[] = [1, 2, 3];
export const TOP_LEVEL = 3;

/** `strength` is there only between two levels. `level` is then the one below, for readers that know no strengths. */
export interface CPUSeat {
  kind: "cpu";
  level: Level;
  strength?: number | undefined;
}

export function isStrength(value: unknown): value is number {
  return STRENGTHS.some((strength) => strength === value);
}

/** "Steady", or "Strength 7". */
export function describeSeat({ level, strength }: Omit<CPUSeat, "kind">): string {
  return strength ? t("table.strength", { strength }) : t(`table.level.${level}`);
}

/** `levels` holds the strength of each level, which the engine gives for each game. */
export function strengthOf({ level, strength }: Omit<CPUSeat, "kind">, levels: number[]): number {
  return strength ?? levels[level - 1] ?? 1;
}

/** The inverse of strengthOf. */
export function cpuSeat(strength: number, levels: number[]): CPUSeat {
  const level = LEVELS.filter((each) => strengthOf({ level: each }, levels) <= strength).at(-1) ?? 1;
  return levels.includes(strength) ? { kind: "cpu", level } : { kind: "cpu", level, strength };
}
