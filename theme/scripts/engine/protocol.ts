/** Why the engine refused a request. `move` counts from 1; unused members are empty or 0. */
export interface Fault {
  code: string;
  text: string;
  reason: string;
  move: number;
}

/** What engine/api answers. */
export type Reply = { result: unknown } | { error: Fault } | { job: number; progress: number };

export type ToWorker =
  | { type: "start"; assets: Record<string, string> }
  | { type: "call"; id: number; request: string }
  | { type: "cancel"; id: number };

export type FromWorker =
  { type: "reply"; id: number; reply: Reply } | { type: "failed"; during: "load" | "call"; message: string };
