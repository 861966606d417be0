/** Pupils against exercises: what the hand-ins and the profiles on this device say together. */

import type { Exercise } from "../homework/exercises";
import { type HandIn, mergeWork } from "../homework/hand-in";
import { workOn } from "../homework/hand-in-dialog";
import { type Attempt, type Outcome, outcomeOf } from "../lesson/attempt";
import { load } from "../lesson/progress";
import { byName, listProfiles, type Pupil } from "../pupils/profiles";

export const OUTCOMES: Outcome[] = ["first", "retries", "help", "tried", "none"];

export interface Row {
  pupil: Pupil;
  /** When the latest hand-in was made, if there is one. */
  handedIn: number | undefined;
  isOnDevice: boolean;
  attempts: Map<string, Attempt>;
}

export interface Results {
  exercises: Exercise[];
  rows: Row[];
}

export function gatherResults(exercises: Exercise[], handIns: HandIn[], withDevice: boolean): Results {
  const rows = new Map<string, Row>();
  for (const { pupil, made, attempts } of handIns) {
    rows.set(pupil.id, { pupil, handedIn: made, isOnDevice: false, attempts });
  }
  for (const profile of withDevice ? listProfiles() : []) {
    const work = workOn(exercises, load(profile.slot));
    const known = rows.get(profile.id);
    // An idle profile is most likely the teacher's if it has no name, or a pupil's who has done the work at home.
    const isElsewhere = !profile.name || handIns.some(({ pupil }) => pupil.name === profile.name);
    if (work.size === 0 && isElsewhere && !known) continue;
    const attempts = known ? mergeWork(known.attempts, work) : work;
    rows.set(profile.id, { pupil: profile, handedIn: known?.handedIn, isOnDevice: true, attempts });
  }
  return { exercises, rows: [...rows.values()].sort((a, b) => byName(a.pupil, b.pupil)) };
}

export function countOutcomes({ attempts }: Row, exercises: Exercise[]): Record<Outcome, number> {
  const counts = { first: 0, retries: 0, help: 0, tried: 0, none: 0 };
  for (const { key } of exercises) counts[outcomeOf(attempts.get(key))]++;
  return counts;
}

/** The pupils who tried an exercise and did not get it right first time. */
export function whoMissed({ key }: Exercise, rows: Row[]): Row[] {
  return rows.filter(({ attempts }) => !["first", "none"].includes(outcomeOf(attempts.get(key))));
}

/** The exercises that the most pupils missed, the worst first. */
export function mostMissed({ exercises, rows }: Results, most: number): { exercise: Exercise; misses: number }[] {
  const ranked = exercises
    .map((exercise) => ({ exercise, misses: whoMissed(exercise, rows).length }))
    .filter(({ misses }) => misses > 0)
    .sort((a, b) => b.misses - a.misses);
  // An exercise does not stand out if others, for which there is no room, were missed as often.
  const unshown = ranked[most]?.misses ?? 0;
  return ranked.slice(0, most).filter(({ misses }) => misses > unshown || misses === ranked[0]?.misses);
}
