/** What each kind of panel does. */
import { Choosing } from "./choice";
import { Endgame } from "./endgame";
import { FreePlay } from "./free";
import { Letters } from "./letters";
import { OpenProblem } from "./open";
import type { Activity, Panel } from "./panel";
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

export function activityFor(panel: Panel): Activity {
  return new ACTIVITIES[panel.script.kind](panel);
}
