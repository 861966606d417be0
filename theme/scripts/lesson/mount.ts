import { loadMessages } from "../site/messages";
import { Choosing } from "./choice";
import { Endgame } from "./endgame";
import { FreePlay } from "./free";
import { Letters } from "./letters";
import { type Activity, Panel } from "./panel";
import { Counting, Tapping, Trying } from "./points";
import { Problem } from "./problem";
import type { Script } from "./script";

const ACTIVITIES: Record<Script["kind"], new (panel: Panel) => Activity> = {
  goal: Problem,
  tree: Problem,
  tap: Tapping,
  count: Counting,
  try: Trying,
  choice: Choosing,
  endgame: Endgame,
  letters: Letters,
  sandbox: FreePlay,
  match: FreePlay,
};

/** Brings a panel to life. The result plays a pupil's wrong answer on it. */
export async function mount(root: HTMLElement): Promise<{ replay(wrong: string[]): Promise<void> }> {
  await loadMessages();
  const panel = new Panel(root);
  const activity = new ACTIVITIES[panel.script.kind](panel);
  panel.attach(activity);
  await panel.run((signal) => activity.retry(signal));
  return {
    replay: (wrong) =>
      panel.run(async (signal) => {
        await activity.retry(signal);
        await activity.replay?.(signal, wrong);
      }),
  };
}
