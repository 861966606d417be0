/** Lets the CPU think on the player's time, where that costs the player nothing. */
import { ask, type GameRecord } from "../engine/client";

interface Battery {
  charging: boolean;
}

/** No browser says whether it is saving power, so only a device that is known to be plugged in will do. */
async function isPluggedIn(): Promise<boolean> {
  const { getBattery } = navigator as Navigator & { getBattery?: () => Promise<Battery> };
  return (await getBattery?.call(navigator))?.charging ?? false;
}

/** Thinks until `thought` is aborted, the tab is hidden, or the engine has had its few seconds. */
export async function ponder(record: GameRecord, thought: AbortController): Promise<void> {
  const { signal } = thought;
  if (!(await isPluggedIn()) || document.hidden) return;
  document.addEventListener("visibilitychange", () => thought.abort(), { signal });
  await ask("cpuPonder", { record }, { signal });
}
