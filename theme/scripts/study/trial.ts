/** Plays the author's exercise in a lesson's own panel. */
import { prepareAnnouncer } from "../board/announce";
import { mount } from "../lesson/mount";
import { unpack } from "../lesson/packed";
import { Problem } from "../lesson/problem";
import type { Script } from "../lesson/script";
import { showDialog } from "../site/dialog";
import { element, find } from "../site/dom";
import { t } from "../site/messages";
import type { Report } from "./ops";

const asHTML = (text: string): string => element("p", {}, text).innerHTML;

export async function openTrial({ trial, finding }: Report, usualPrompt: string): Promise<void> {
  if (!trial || !finding) return;
  const { record, answer, turn } = trial;
  const [look, goal] = trial.lookAndGoal;
  const lines = trial.lines.map(({ moves, right, why }, index) => ({ moves, right, ...(why && { why: index + 1 }) }));
  const { solutions, proved } = finding;
  // Where the solver has found nothing, the author's own lines decide.
  const byLines: Script = { id: "trial", kind: "tree", record, look, lines };
  const byGoal: Script = { ...byLines, kind: "goal", goal, solutions, answer, unproved: !proved };
  const script = solutions.length > 0 ? byGoal : byLines;
  const texts = trial.lines.map(({ why }) => asHTML(why));
  const flips = record.size === undefined;
  const panel = unpack(find(".study-page"), {
    script,
    turn,
    flips,
    prompt: asHTML(trial.prompt || usualPrompt),
    texts,
  });
  panel.dataset.unrecorded = "";
  // All outside a modal dialog is inert, and so would its live region be.
  const announcer = prepareAnnouncer();
  const dialog = showDialog("study-dialog", t("study.try"), panel, announcer);
  const mounted = mount(panel, (own) => new Problem(own));
  dialog.addEventListener("close", async () => {
    document.body.append(announcer);
    (await mounted).stop();
  });
  await mounted;
}
