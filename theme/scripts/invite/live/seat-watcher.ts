/** Finds out how a table stands before its visitor is asked to join it. */
import { config } from "../../site/config";
import type { Invitation } from "../links";
import type { Identity, TableKeys } from "./keys";
import { Ledger } from "./ledger";
import { Mailbox, type Trouble } from "./mailbox";
import { seal, unseal } from "./message";

/** How long to wait before asking the players again, in milliseconds. It doubles each time. */
const FIRST_PAUSE = 15_000;

export type SeatState = "free" | "person" | "cpu" | "closed";

export interface SeatListener {
  /** Hears the state once it is known, and again if it changes. */
  found(seat: SeatState): void;
  troubled(trouble: Trouble | undefined): void;
}

export class SeatWatcher {
  readonly ledger: Ledger;
  private readonly mailbox: Mailbox;
  /** The longest that a player has said the host's log is. */
  private hostLength = 0;
  private reported: SeatState | undefined;
  private mayAsk = true;
  private pause = FIRST_PAUSE;
  private timer = 0;

  constructor(
    private readonly keys: TableKeys,
    invitation: Invitation,
    private readonly identity: Identity,
    private readonly listener: SeatListener,
  ) {
    this.ledger = new Ledger(keys, invitation.host);
    this.mailbox = new Mailbox(`${config.relay}/${keys.topic}`, {
      heard: (text) => this.hear(text),
      quiet: () => this.review(),
      troubled: () => listener.troubled(this.mailbox.trouble),
    });
  }

  close(): void {
    this.mailbox.close();
    clearTimeout(this.timer);
  }

  private async hear(text: string): Promise<void> {
    const message = await unseal(this.keys, text);
    if (!message) return;
    for (const page of message.pages) await this.ledger.accept(page);
    if (!this.ledger.roleOf(message.key)) return;
    this.hostLength = Math.max(this.hostLength, message.have.host);
    // A player who has just come back may have missed the question.
    this.mayAsk ||= message.ask === true;
  }

  private get seat(): SeatState | undefined {
    const { ledger } = this;
    if (ledger.closed) return "closed";
    if (ledger.seating) return "name" in ledger.seating ? "person" : "cpu";
    const isWhole = ledger.lines("host").length > 0 && ledger.text("host").length >= this.hostLength;
    return isWhole ? "free" : undefined;
  }

  private review(): void {
    const { seat } = this;
    if (!seat) {
      void this.ask();
    } else if (seat !== this.reported) {
      this.reported = seat;
      this.listener.found(seat);
    }
  }

  /** The relay keeps messages only for some hours. The players have the rest. */
  private async ask(): Promise<void> {
    if (!this.mayAsk) return;
    this.mayAsk = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.mayAsk = true;
      this.pause *= 2;
      this.review();
    }, this.pause);
    const have = { host: this.ledger.text("host").length, guest: this.ledger.text("guest").length };
    await this.mailbox.post(await seal(this.keys, this.identity, { have, pages: [], ask: true }));
  }
}
