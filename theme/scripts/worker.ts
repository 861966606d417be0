import { type Engine, instantiate } from "./engine/instance";
import type { FromWorker, ToWorker } from "./engine/protocol";

let engine: Promise<Engine>;
const running = new Set<number>();

function post(message: FromWorker): void {
  postMessage(message);
}

/** Lets waiting messages in between slices. A timer would be throttled in a hidden tab. */
function yieldToMessages(): Promise<void> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      channel.port1.close();
      resolve();
    };
    channel.port2.postMessage(null);
  });
}

async function answer(id: number, request: string): Promise<void> {
  running.add(id);
  const { call, callWithNetwork } = await engine;
  let reply = call(request);
  if ("error" in reply && reply.error.code === "needs-weights") reply = await callWithNetwork(request);
  while ("job" in reply) {
    post({ type: "reply", id, reply });
    await yieldToMessages();
    reply = call(JSON.stringify({ op: running.has(id) ? "step" : "cancel", job: reply.job }));
  }
  if (running.delete(id)) post({ type: "reply", id, reply });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  switch (data.type) {
    case "start":
      engine = instantiate(data.assets);
      engine.catch((error: unknown) => post({ type: "failed", during: "load", message: String(error) }));
      break;
    case "call":
      answer(data.id, data.request).catch((error: unknown) =>
        post({ type: "failed", during: "call", message: String(error) }),
      );
      break;
    case "cancel":
      running.delete(data.id);
      break;
  }
});
