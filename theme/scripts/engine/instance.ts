import type { Reply } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(length: number): number;
  call(): number;
  reply(): number;
  loadWeights(): void;
}

export interface Engine {
  memory: WebAssembly.Memory;
  /** Answers one request of engine/api. */
  call(request: string): Reply;
  /** Fetches the CPU's network and repeats a request that needed it. If it cannot be had, the CPU does without. */
  callWithNetwork(request: string): Promise<Reply>;
}

const success = 0;
const patienceMs = 30_000;

/** The little of WASI that Go's runtime needs: no files, no arguments and no sleeping. */
function wasi(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const nothing = (count: number, size: number): number => {
    new DataView(memory()).setUint32(count, 0, true);
    new DataView(memory()).setUint32(size, 0, true);
    return success;
  };
  // The runtime writes only to report a panic, and then stops.
  let report = "";
  const write = (_descriptor: number, pieces: number, count: number, written: number): number => {
    const view = new DataView(memory());
    let total = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const bytes = new Uint8Array(memory(), view.getUint32(piece, true), view.getUint32(piece + 4, true));
      report += new TextDecoder().decode(bytes);
      total += bytes.length;
    }
    view.setUint32(written, total, true);
    const lineEnd = report.lastIndexOf("\n");
    if (lineEnd >= 0) console.error(report.slice(0, lineEnd));
    report = report.slice(lineEnd + 1);
    return success;
  };
  return {
    args_get: () => success,
    args_sizes_get: nothing,
    environ_get: () => success,
    environ_sizes_get: nothing,
    sched_yield: () => success,
    poll_oneoff: () => success,
    fd_write: write,
    clock_time_get: (_clock: number, _precision: bigint, result: number) => {
      new DataView(memory()).setBigUint64(result, BigInt(Math.round((performance.now() + 1) * 1e6)), true);
      return success;
    },
    random_get: (at: number, length: number) => {
      crypto.getRandomValues(new Uint8Array(memory(), at, length));
      return success;
    },
    proc_exit: (status: number) => {
      throw new Error(`the engine stopped with status ${status}`);
    },
  };
}

/** Returns no bytes for a file that cannot be had. */
async function download(url: string | undefined): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url ?? "", { signal: AbortSignal.timeout(patienceMs) });
    return new Uint8Array(response.ok ? await response.arrayBuffer() : new ArrayBuffer(0));
  } catch {
    return new Uint8Array();
  }
}

/** Fetches and starts the engine. */
export async function instantiate(assets: Record<string, string>): Promise<Engine> {
  const response = await fetch(assets["engine.wasm"] ?? "");
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // The kernel imports the engine's memory, so it can only be linked afterwards. Until then the engine does its work.
  let convolve = (_work: number): number => 0;
  const imports = {
    wasi_snapshot_preview1: wasi(() => engine.memory.buffer),
    kernel: { convolve: (work: number) => convolve(work) },
  };
  // Streaming needs the right type, which plain file servers may not send.
  const { instance } =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.instantiateStreaming(response, imports)
      : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  const engine: Exports = instance.exports as unknown as Exports;
  engine._initialize();

  // Memory can grow during any call, which detaches earlier views of it.
  function write(bytes: Uint8Array): void {
    const at = engine.reserve(bytes.length);
    new Uint8Array(engine.memory.buffer, at).set(bytes);
  }

  function call(request: string): Reply {
    write(new TextEncoder().encode(request));
    const length = engine.call();
    const at = engine.reply();
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, at, length)));
  }

  async function callWithNetwork(request: string): Promise<Reply> {
    const [weights, ...kernels] = await Promise.all([
      download(assets["network.bin"]),
      download(assets["kernel-relaxed.wasm"]),
      download(assets["kernel.wasm"]),
    ]);
    // The faster comes first. A browser that lacks a kernel's vector instructions finds it invalid.
    const kernel = kernels.find((module) => WebAssembly.validate(module));
    if (kernel) {
      const linked = await WebAssembly.instantiate(kernel, { engine: { memory: engine.memory } });
      convolve = linked.instance.exports.convolve as typeof convolve;
    }
    write(weights);
    engine.loadWeights();
    return call(request);
  }

  return { memory: engine.memory, call, callWithNetwork };
}
