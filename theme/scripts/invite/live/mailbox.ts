/** One topic at a relay, which may be any ntfy server. All times are in milliseconds. */

/** ntfy's default allowance of requests: a burst, and the time in which one comes back. */
const BURST = 60;
const REFILL = 5000;
/** What can wait leaves this much of the allowance for moves. */
const RESERVE = 20;
/** A stream is dead if it misses two keepalives, or does not bring back what was just posted. */
const SILENCE = 100_000;
const PATIENCE = 15_000;
/** A hidden tab holds no stream. It looks in briefly, and less often while nothing happens. */
const PEEK = { first: 15_000, last: 120_000, length: 3000 };
const MAX_LINE = 32_768;

/** A stream that is silent for this long has given out all that the relay had stored. */
const QUIET = 400;
/** ntfy's code for an address that has sent all its messages for the day, and how often to try all the same. */
const DAILY_LIMIT = { code: 42908, retry: 600_000 };

/** "busy": the relay has asked for fewer requests. "spent": it takes no more messages today. */
export type Trouble = "offline" | "busy" | "spent";

export interface MailboxListener {
  /** A stream has opened, and whatever happened since the last one may have been missed. */
  opened?(): void;
  /** All the messages so far have been heard. */
  quiet?(): void;
  /** The next message waits for the promise. */
  heard(text: string): Promise<void>;
  troubled(): void;
}

/** Doubles with each failure, and varies so that a relay's visitors do not all come back at once. */
export function backOff(failures: number, first: number, last: number): number {
  return Math.min(first * 2 ** failures, last) * (1 + Math.random() / 4);
}

async function errorCode(response: Response): Promise<unknown> {
  const body: { code?: unknown } | null = await response.json().catch(() => null);
  return body?.code;
}

export class Mailbox {
  private readonly troubles: { read?: Trouble | undefined; post?: Trouble | undefined } = {};
  private readonly closing = new AbortController();
  /** Aborting it ends the present stream, or the pause before the next. */
  private turn = new AbortController();
  private watchdog = 0;
  private since = "all";
  private refusals = 0;
  private busyUntil = 0;
  private spentUntil = 0;
  /** When the allowance will be whole again. */
  private refilledAt = 0;

  constructor(
    private readonly url: string,
    private readonly listener: MailboxListener,
  ) {
    const { signal } = this.closing;
    const wake = (): void => this.turn.abort();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", wake);
    void this.listen();
  }

  get trouble(): Trouble | undefined {
    return this.troubles.post ?? this.troubles.read;
  }

  close(): void {
    this.closing.abort();
  }

  /** How long to wait before a request. One that is not `urgent` also waits for the allowance. */
  delay(urgent: boolean): number {
    const spareAt = urgent ? 0 : this.refilledAt - (BURST - RESERVE) * REFILL;
    return Math.max(0, this.busyUntil - Date.now(), spareAt - Date.now());
  }

  /** The same for a post. Reading goes on when the day's messages are spent. */
  postDelay(urgent: boolean): number {
    return Math.max(this.delay(urgent), this.spentUntil - Date.now());
  }

  /** Reports whether the relay took the message. */
  async post(text: string): Promise<boolean> {
    if (!document.hidden) this.watch(PATIENCE);
    const init = { method: "POST", body: text, keepalive: true, signal: AbortSignal.timeout(PATIENCE) };
    const response = await this.request("post", "", init);
    await response?.arrayBuffer().catch(() => {});
    if (!response && !document.hidden) this.watch(SILENCE);
    return response !== undefined;
  }

  private async request(kind: "read" | "post", path: string, init: RequestInit): Promise<Response | undefined> {
    const options = { ...init, cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" } as const;
    const response = await fetch(this.url + path, options).catch(() => undefined);
    if (kind === "read" && init.signal?.aborted && init.signal.reason !== "silent") return undefined;
    let trouble: Trouble | undefined = response?.ok ? undefined : "offline";
    if (response) this.refilledAt = Math.max(this.refilledAt, Date.now()) + REFILL;
    if (response?.status === 429 && (await errorCode(response)) === DAILY_LIMIT.code) {
      trouble = "spent";
      this.spentUntil = Date.now() + DAILY_LIMIT.retry;
    } else if (response?.status === 429) {
      trouble = "busy";
      const asked = Math.min(Number(response.headers.get("Retry-After")) * 1000 || 0, 600_000);
      this.busyUntil = Date.now() + Math.max(asked, backOff(this.refusals++, REFILL, 60_000));
      this.refilledAt = Date.now() + BURST * REFILL;
    } else if (response?.ok) {
      this.refusals = 0;
    }
    if (this.troubles[kind] !== trouble) {
      this.troubles[kind] = trouble;
      this.listener.troubled();
    }
    return trouble ? undefined : response;
  }

  /** Ends the present turn after a time, unless it is called again. */
  private watch(time: number): void {
    const { turn } = this;
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => turn.abort("silent"), time);
  }

  /** Reports whether the pause ran its whole length. */
  private pause(time: number): Promise<boolean> {
    this.turn = new AbortController();
    const { signal } = this.turn;
    return new Promise((resolve) => {
      setTimeout(resolve, time, true);
      signal.addEventListener("abort", () => resolve(false));
    });
  }

  private async listen(): Promise<void> {
    let failures = 0;
    let quietPeeks = 0;
    for (let wait = 0; !this.closing.signal.aborted; ) {
      const rested = await this.pause(Math.max(wait, this.delay(!document.hidden)));
      if (this.closing.signal.aborted) return;
      const [started, since, peek] = [Date.now(), this.since, document.hidden];
      if (rested) await this.read(peek);
      quietPeeks = rested && peek && since === this.since ? quietPeeks + 1 : 0;
      // A stream that opens and ends at once is a failure too.
      failures = rested && !peek && Date.now() - started < PATIENCE ? failures + 1 : 0;
      if (document.hidden) wait = backOff(quietPeeks, PEEK.first, PEEK.last);
      else wait = this.turn.signal.aborted ? 0 : backOff(failures, 250, 15_000);
    }
  }

  private async read(peek: boolean): Promise<void> {
    this.turn = new AbortController();
    const { signal } = this.turn;
    this.watch(peek ? PEEK.length : PATIENCE);
    const query = new URLSearchParams({ since: this.since, ...(peek && { poll: "1" }) });
    const body = (await this.request("read", `/sse?${query}`, { signal }))?.body;
    if (!body) return;
    if (!peek) this.listener.opened?.();
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = ""; ; ) {
      if (!peek) this.watch(SILENCE);
      const quiet = setTimeout(() => this.listener.quiet?.(), QUIET);
      const part = await reader.read().catch(() => undefined);
      clearTimeout(quiet);
      if (!part || part.done) return;
      const lines = (rest + part.value).split("\n");
      rest = (lines.pop() ?? "").slice(0, MAX_LINE);
      for (const line of lines) await this.take(line);
    }
  }

  private async take(line: string): Promise<void> {
    if (!line.startsWith("data:") || line.length >= MAX_LINE) return;
    let data: { id?: unknown; event?: unknown; message?: unknown } | null;
    try {
      data = JSON.parse(line.slice("data:".length));
    } catch {
      return;
    }
    if (data?.event !== "message" || typeof data.message !== "string" || this.closing.signal.aborted) return;
    await this.listener.heard(data.message).catch(reportError);
    if (typeof data.id === "string") this.since = data.id;
  }
}
