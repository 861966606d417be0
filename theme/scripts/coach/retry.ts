/** A mistake as an exercise: the position before it, to be played again. */
import { announce } from "../board/announce";
import { layerOf, pointOf } from "../board/types";
import { ask, type GameRecord } from "../engine/client";
import { button, element } from "../site/dom";
import { t } from "../site/messages";
import type { Moment } from "./ops";
import { attempt, branch, type Study } from "./study";
import { describeMarked, describeReason } from "./words";

export interface Retry {
  record: GameRecord;
  moment: Moment;
  /** Aborts when the exercise is left. */
  signal: AbortSignal;
  /** Hears the outcome of each try. */
  onTry(solved: boolean): void;
  onAnswer(): void;
  /** The way on, once it is solved. */
  next: HTMLButtonElement;
}

/** Returns what is wrong with an answer, if anything. */
async function weigh(action: string, { record, moment, signal }: Retry): Promise<Moment | undefined> {
  if (action === moment.better[0]) return undefined;
  if (action === moment.played[0]) return moment;
  const request = { record: branch(record, moment.move - 1, [action]), mistake: moment };
  const answer = await ask("coachRetry", request, { signal });
  return answer.good ? undefined : answer.moment;
}

/** Puts the exercise on the study's board, and returns its words and buttons. */
export function retryMoment(study: Study, retry: Retry): HTMLElement {
  const { record, moment } = retry;
  const start = branch(record, moment.move - 1);
  const prompt = t(`coach.retry.prompt.${moment.color}`);
  const verdict = element("p", { class: "coach-verdict" });
  const pass = button(t("table.pass"), () => study.onAction("pass"));
  const answer = button(t("coach.retry.answer"), retry.onAnswer, "button coach-answer");
  const buttons = element("div", { class: "buttons" }, pass, answer);
  let busy = false;

  const say = (text: string, tone = "", spoken = ""): void => {
    verdict.textContent = text;
    verdict.dataset.tone = tone;
    announce(`${text} ${spoken}`);
  };
  const judge = async (action: string): Promise<void> => {
    const tried = branch(record, moment.move - 1, [action]);
    const [fault] = await Promise.all([weigh(action, retry), study.show(tried)]);
    if (retry.signal.aborted) return;
    retry.onTry(!fault);
    if (fault) {
      const words = fault === moment ? t("coach.retry.same") : t("coach.retry.wrong");
      say(`${describeReason(fault)} ${words}`, "bad", describeMarked(fault));
      await study.show(start, { ...layerOf("target", fault.points), ...layerOf("bad", [pointOf(action)]) }, "play");
      return;
    }
    study.board.setLayer("coach", layerOf("good", [pointOf(action)]));
    say(t("coach.retry.right"), "good");
    buttons.replaceChildren(retry.next);
    retry.next.focus();
  };
  study.onAction = async (action) => {
    if (busy) return;
    busy = true;
    verdict.textContent = t("coach.thinking");
    verdict.dataset.tone = "";
    await attempt(judge(action), (text) => {
      say(text);
      void study.show(start, undefined, "play");
    });
    busy = false;
  };

  void study.show(start, undefined, "play").then(() => retry.signal.aborted || study.board.focus());
  announce(prompt);
  return element("div", { class: "coach-retry" }, element("p", { class: "coach-prompt" }, prompt), verdict, buttons);
}
