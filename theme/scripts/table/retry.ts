import { EngineUnavailable } from "../engine/client";
import { find } from "../site/dom";

/** Says that the engine is unavailable, and settles when the visitor asks to try again. */
export function awaitRetry(): Promise<void> {
  const notice = find("[data-notice=engine]");
  notice.hidden = false;
  return new Promise((resolve) => {
    const retry = (): void => {
      notice.hidden = true;
      resolve();
    };
    find("[data-do=retry]", notice).addEventListener("click", retry, { once: true });
  });
}

/** Runs a call to the engine, again and again if the engine is unavailable, so that no move is lost. */
export async function retrying<Result>(call: () => Promise<Result>, onTrouble = awaitRetry): Promise<Result> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof EngineUnavailable)) throw error;
      await onTrouble();
    }
  }
}
