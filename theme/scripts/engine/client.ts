import { assetURL, config } from "../site/config";
import type { Fault, FromWorker, ToWorker } from "./protocol";

export type Color = "black" | "white";

/** Changes to the board outside the turns, made before the action with the index `before`. */
export interface Edit {
  before: number;
  flips?: string[];
  empty?: string[];
  black?: string[];
  white?: string[];
  toPlay?: Color;
}

/** A game as engine/record reads and writes it. */
export interface GameRecord {
  format: "hoshi-record";
  version: 1;
  game: string;
  size?: number;
  height?: number;
  handicap?: number;
  freeHandicap?: boolean;
  /** One of the game's rule sets. Without it, the game's first applies. */
  rules?: string;
  noSuperko?: boolean;
  komi?: number;
  captureGoal?: number;
  players?: Record<Color, string>;
  edits?: Edit[];
  actions: string[];
  cursor?: number;
  dead?: string[];
  /** Who has accepted `dead`. If this is absent and `dead` is not, both have. */
  done?: readonly Color[];
  resumedAt?: number;
  resigned?: Color;
  /** What an SGF file said about the game, such as its date. */
  sgf?: Record<string, string>;
}

/**
 * Each op's request and reply. A feature adds its own:
 * `declare module "../engine/client" { interface Ops { name: { request: …; reply: … } } }`
 */
// biome-ignore lint/suspicious/noEmptyInterface: features merge their ops into it
export interface Ops {}

export interface CallOptions {
  signal?: AbortSignal;
  /** Hears how far a long job is, from 0 to 1. */
  onProgress?: (progress: number) => void;
}

/** The engine understood a request and refused it. */
export class Refused extends Error {
  constructor(readonly fault: Fault) {
    super(`${fault.code} ${fault.text} ${fault.reason}`);
  }
}

/** The engine could not be loaded, or keeps crashing. The next call tries afresh. */
export class EngineUnavailable extends Error {}

interface Pending {
  request: string;
  retried: boolean;
  options: CallOptions;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let lastID = 0;

/** Starts loading the engine, if that has not begun. A page that is sure to need it can do so before it has a request. */
export function startEngine(): Worker {
  if (worker) return worker;
  const started = new Worker(assetURL("worker.js"));
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => started === worker && receive(data);
  started.onerror = (event) => started === worker && restart(true, event.message ?? "the worker did not load");
  started.postMessage({ type: "start", assets: config.assets } satisfies ToWorker);
  worker = started;
  return started;
}

function send(message: ToWorker): void {
  startEngine().postMessage(message);
}

/** Requests carry the whole record, so after a crash a new worker can answer them. */
function restart(retry: boolean, cause: string): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, waiting] of pending) {
    if (retry && !waiting.retried) {
      waiting.retried = true;
      send({ type: "call", id, request: waiting.request });
    } else {
      pending.delete(id);
      waiting.reject(new EngineUnavailable(cause));
    }
  }
}

function receive(message: FromWorker): void {
  if (message.type === "failed") {
    restart(message.during === "call", message.message);
    return;
  }
  const { id, reply } = message;
  const waiting = pending.get(id);
  if ("job" in reply) {
    waiting?.options.onProgress?.(reply.progress);
    return;
  }
  pending.delete(id);
  if ("error" in reply) waiting?.reject(new Refused(reply.error));
  else waiting?.resolve(reply.result);
}

/** Asks the engine, loading it on first use. It rejects with Refused, EngineUnavailable or the signal's reason. */
export function ask<Op extends keyof Ops>(
  op: Op,
  request: Ops[Op]["request"],
  options: CallOptions = {},
): Promise<Ops[Op]["reply"]> {
  return new Promise((resolve, reject) => {
    const { signal } = options;
    signal?.throwIfAborted();
    const id = ++lastID;
    const text = JSON.stringify({ ...(request as object), op });
    pending.set(id, { request: text, retried: false, options, resolve: resolve as (result: unknown) => void, reject });
    signal?.addEventListener("abort", () => {
      if (pending.delete(id)) send({ type: "cancel", id });
      reject(signal.reason);
    });
    send({ type: "call", id, request: text });
  });
}
