import { loadMessages } from "../site/messages";
import { Choosing } from "./choice";
import { Endgame } from "./endgame";
import { FreePlay } from "./free";
import { Letters } from "./letters";
import { OpenProblem } from "./open";
import { type Activity, Panel } from "./panel";
import { Counting, Tapping, Trying } from "./points";
import { Problem } from "./problem";
import type { Script } from "./script";

const ACTIVITIES: Record<Script["kind"], new (panel: Panel) => Activity> = {
  goal: Problem,
  tree: Problem,
  open: OpenProblem,
  tap: Tapping,
  count: Counting,
  try: Trying,
  choice: Choosing,
  endgame: Endgame,
  letters: Letters,
  sandbox: FreePlay,
  match: FreePlay,
};

export interface Mounted {
  /** Starts over, and plays a pupil's wrong answer if there is one. */
  replay(wrong?: string[]): Promise<void>;
  /** Stops whatever the panel is doing, before it leaves the page. */
  stop(): void;
  /** The actions on its board since the start. */
  played(): string[];
}

export type MakeActivity = (panel: Panel) => Activity;

const ownActivity: MakeActivity = (panel) => new ACTIVITIES[panel.script.kind](panel);

/** Brings a panel to life. */
export async function mount(root: HTMLElement, makeActivity = ownActivity): Promise<Mounted> {
  await loadMessages();
  const panel = new Panel(root);
  const activity = makeActivity(panel);
  panel.attach(activity);
  await panel.run((signal) => activity.retry(signal));
  return {
    replay: (wrong) =>
      panel.run(async (signal) => {
        panel.state = "busy"; // after a mistake, a retry would go back only one move
        await activity.retry(signal);
        if (wrong) await activity.replay?.(signal, wrong);
      }),
    played: () => panel.played,
    stop: () => panel.run(() => {}),
  };
}
