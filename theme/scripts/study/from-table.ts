import { find } from "../site/dom";
import type { Controller, TableState } from "../table/controller";
import { seatsOf } from "../table/game";
import { studyLink } from "./links";

/** The study board would be unfair help in a game with a friend, and to anyone who is watching one. */
function mayStudy({ game, phase }: TableState): boolean {
  return seatsOf(game, "remote").length === 0 || phase === "finished" || phase === "stopped";
}

/** Adds the study board to the table's menu. */
export function offerStudy(controller: Controller): void {
  const link = studyLink(() => controller.state && { record: controller.state.game.record }, "to-study");
  if (!link) return;
  find("[data-menu=learn]").prepend(link);
  controller.subscribe((state) => {
    link.hidden = state !== undefined && !mayStudy(state);
  });
}
