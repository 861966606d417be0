// Runs the engine as the site's worker does: a request a line in, a reply in GTP's frame out.
// The arguments are the folder of assets, and how many times faster the engine's clock should run.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { setFlagsFromString } from "node:v8";
import { instantiate } from "../../theme/scripts/engine/instance";

const [dir, speed] = process.argv.slice(2);

// Browsers have relaxed vector instructions, and Node has had them by default since version 21.
if (Number.parseInt(process.versions.node, 10) < 21) setFlagsFromString("--experimental-wasm-relaxed-simd");

function cpuMillis() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

// By CPU time, a busy machine does not weaken the engine.
performance.now = () => cpuMillis() * Number(speed);
globalThis.fetch = async (name) => new Response(await readFile(`${dir}/${name}`));

const names = ["engine.wasm", "network.bin", "kernel.wasm", "kernel-relaxed.wasm"];
const engine = await instantiate(Object.fromEntries(names.map((name) => [name, name])));

for await (const request of createInterface({ input: process.stdin })) {
  const start = cpuMillis();
  let reply = engine.call(request);
  if (reply.error?.code === "needs-weights") reply = await engine.callWithNetwork(request);
  while ("job" in reply) reply = engine.call(JSON.stringify({ op: "step", job: reply.job }));
  const measured = { millis: cpuMillis() - start, megabytes: engine.memory.buffer.byteLength / 2 ** 20 };
  process.stdout.write(`= ${JSON.stringify({ ...reply, ...measured })}\n\n`);
}
