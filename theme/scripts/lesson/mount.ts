import { loadMessages } from "../site/messages";
import { EarlyTap } from "./early-tap";
import { type Activity, Panel } from "./panel";

export interface Mounted {
  /** Starts over, and plays a pupil's wrong answer if there is one. */
  replay(wrong?: string[]): Promise<void>;
  /** Stops whatever the panel is doing, before it leaves the page. */
  stop(): void;
  /** The actions on its board since the start. */
  played(): string[];
}

export type MakeActivity = (panel: Panel) => Activity;

/** Brings a panel to life. `activityFor` suits any kind; a page that shows only one can do without its code. */
export async function mount(root: HTMLElement, makeActivity: MakeActivity): Promise<Mounted> {
  const earlyTap = new EarlyTap(root);
  await loadMessages();
  const panel = new Panel(root);
  const activity = makeActivity(panel);
  panel.attach(activity);
  await panel.run((signal) => activity.retry(signal));
  earlyTap.play();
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
