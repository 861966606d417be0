/** A second engine, for work that does not come in slices. The only way to cancel that is to end its worker. */
import { assetURL, config } from "../site/config";
import { EngineUnavailable, type Ops, Refused } from "./client";
import type { FromWorker, ToWorker } from "./protocol";

/** A worker that has finished its last request. */
let idle: Worker | undefined;

function startWorker(): Worker {
  const worker = new Worker(assetURL("worker.js"));
  worker.postMessage({ type: "start", assets: config.assets } satisfies ToWorker);
  return worker;
}

/** Asks as `ask` does, and leaves the page's own engine free meanwhile. */
export function askApart<Op extends keyof Ops>(
  op: Op,
  request: Ops[Op]["request"],
  signal: AbortSignal,
): Promise<Ops[Op]["reply"]> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle ?? startWorker();
    idle = undefined;
    const giveUp = (error: unknown): void => {
      worker.terminate();
      reject(error);
    };
    const cancel = (): void => giveUp(signal.reason);
    signal.addEventListener("abort", cancel);
    worker.onerror = ({ message }) => giveUp(new EngineUnavailable(message));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "failed") {
        giveUp(new EngineUnavailable(data.message));
        return;
      }
      if ("job" in data.reply) return;
      signal.removeEventListener("abort", cancel);
      idle?.terminate();
      idle = worker;
      if ("error" in data.reply) reject(new Refused(data.reply.error));
      else resolve(data.reply.result as Ops[Op]["reply"]);
    };
    worker.postMessage({
      type: "call",
      id: 1,
      request: JSON.stringify({ ...(request as object), op }),
    } satisfies ToWorker);
  });
}
