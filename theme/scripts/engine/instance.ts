import type { Reply } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(length: number): number;
  call(): number;
  reply(): number;
}

/** Answers one request of engine/api. */
export type Call = (request: string) => Reply;

const success = 0;
const badDescriptor = 8;

/** The little of WASI that Go's runtime needs: no files, no arguments and no sleeping. */
function wasi(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const nothing = (count: number, size: number): number => {
    new DataView(memory()).setUint32(count, 0, true);
    new DataView(memory()).setUint32(size, 0, true);
    return success;
  };
  return {
    args_get: () => success,
    args_sizes_get: nothing,
    environ_get: () => success,
    environ_sizes_get: nothing,
    sched_yield: () => success,
    poll_oneoff: () => success,
    fd_write: () => badDescriptor,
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

/** Fetches and starts the engine. */
export async function instantiate(assets: Record<string, string>): Promise<Call> {
  const response = await fetch(assets["engine.wasm"] ?? "");
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const imports = { wasi_snapshot_preview1: wasi(() => engine.memory.buffer) };
  // Streaming needs the right type, which plain file servers may not send.
  const { instance } =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.instantiateStreaming(response, imports)
      : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  const engine: Exports = instance.exports as unknown as Exports;
  engine._initialize();

  return (request) => {
    const bytes = new TextEncoder().encode(request);
    // Memory can grow during any call, which detaches earlier views of it.
    const requestAt = engine.reserve(bytes.length);
    new Uint8Array(engine.memory.buffer, requestAt).set(bytes);
    const length = engine.call();
    const replyAt = engine.reply();
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, replyAt, length)));
  };
}
