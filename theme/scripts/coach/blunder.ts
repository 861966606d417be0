import type { GameRecord } from "../engine/client";
import { button } from "../site/dom";
import { t } from "../site/messages";
import { explainMoment } from "./moment";
import type { Moment } from "./ops";
import { Study } from "./study";

/** Shows what a move would lose, and reports whether the learner wants it back. Closing keeps it. */
export function offerTakeBack(record: GameRecord, moment: Moment, signal: AbortSignal): Promise<boolean> {
  const study = new Study(t("coach.blunder.title"));
  let takenBack = false;
  const takeBack = (): void => {
    takenBack = true;
    study.close();
  };
  const undo = button(t("coach.blunder.undo"), takeBack, "button primary coach-undo");
  const keep = button(t("coach.blunder.keep"), () => study.close(), "button coach-keep");
  study.side.append(explainMoment(study, record, moment, [undo, keep]));
  undo.focus();
  signal.addEventListener("abort", () => study.close());
  return new Promise((resolve) => study.signal.addEventListener("abort", () => resolve(takenBack)));
}
