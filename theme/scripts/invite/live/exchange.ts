/** Keeps a ledger level with the other browsers', in as few messages as it can. All times are in milliseconds. */
import type { Identity, TableKeys } from "./keys";
import { type Ledger, otherRole, type Page, ROLES, type Role } from "./ledger";
import { backOff, Mailbox, type Trouble } from "./mailbox";
import { MAX_PAGES_LENGTH, type Message, seal, unseal } from "./message";

/** A question among the stored messages may have its answer further on, so answers wait for a lull. */
const LULL = { length: 200, latest: 3000 };
/**
 * How long to wait before a receipt, and before asking for a receipt or a seat again. A reply is its own receipt.
 * The site's own relay takes many messages. Any other may ration them, so a receipt waits out most turns.
 */
const WAITS = {
  ownRelay: { receipt: 1200, unanswered: 30_000 },
  otherRelay: { receipt: 60_000, unanswered: 90_000 },
};
/** The first wait before asking again for pages that are known to exist, and the most reminders of any kind. */
const REMINDER = { behind: 2000, times: 4 };

/** How far this player's own lines have got: to nobody, to the relay, or to the other player. */
export type Delivery = "sending" | "sent" | "delivered";

export interface Party {
  identity: Identity;
  name: string;
  /** How much of this player's log the other has acknowledged. */
  delivered: number;
}

export interface ExchangeListener {
  /** Hears a genuine message. The listener must put its pages in the ledger. */
  received(message: Message): Promise<void>;
  changed(): void;
}

export class Exchange {
  private readonly mailbox: Mailbox;
  private readonly waits: typeof WAITS.ownRelay;
  /** The pages that someone needs and that have not been through the relay since, as "ROLE INDEX". */
  private readonly owed = new Set<string>();
  /** The longest that a player has said each log is. */
  private readonly known: Record<Role, number> = { host: 0, guest: 0 };
  /** What the next message is for, besides its pages. One that is not urgent waits for the relay's allowance. */
  private next: { urgent?: boolean; ask?: boolean; receipt?: boolean } = {};
  private due: { at: number; timer: number } | undefined;
  private reminder = 0;
  private reminders = 0;
  private failures = 0;
  private heardAt = 0;
  private posted = 0;
  private posting = false;
  private closed = false;

  constructor(
    relay: string,
    private readonly keys: TableKeys,
    private readonly ledger: Ledger,
    private readonly party: Party,
    private readonly listener: ExchangeListener,
  ) {
    this.waits = new URL(relay, location.href).origin === location.origin ? WAITS.ownRelay : WAITS.otherRelay;
    this.mailbox = new Mailbox(`${relay}/${keys.topic}`, {
      opened: () => this.greet(true),
      heard: (text) => this.hear(text),
      troubled: () => listener.changed(),
    });
  }

  get trouble(): Trouble | undefined {
    return this.mailbox.trouble;
  }

  get delivery(): Delivery {
    const length = this.role ? this.have[this.role] : 0;
    if (this.party.delivered >= length) return "delivered";
    return this.posted >= length ? "sent" : "sending";
  }

  /** Sends pages that have just been written here. */
  publish(pages: Page[]): void {
    this.owe(pages);
    this.next.urgent = true;
    this.heardAt = 0;
    this.plan(0);
    this.remindLater(true);
  }

  close(): void {
    this.closed = true;
    this.mailbox.close();
    clearTimeout(this.due?.timer);
    clearTimeout(this.reminder);
  }

  private get role(): Role | undefined {
    return this.ledger.roleOf(this.party.identity.key);
  }

  private get have(): Record<Role, number> {
    return { host: this.ledger.text("host").length, guest: this.ledger.text("guest").length };
  }

  private get joining(): boolean {
    return !this.role && !this.ledger.seating && !this.ledger.closed;
  }

  private owe(pages: Page[]): void {
    for (const { role, index } of pages) this.owed.add(`${role} ${index}`);
  }

  /** Says what is here, asks for the rest, and repeats what may have been lost. */
  private greet(urgent: boolean): void {
    const { role } = this;
    // The CPU sends no receipts, and its spectators ask for themselves.
    const alone = this.ledger.seating?.key === this.party.identity.key && role === "host";
    if (role && !alone) this.owe(this.ledger.pagesAfter(role, this.party.delivered));
    this.next.ask = true;
    this.next.urgent ||= urgent;
    this.plan(LULL.length);
    this.remindLater(urgent && this.reminders >= REMINDER.times);
  }

  private async hear(text: string): Promise<void> {
    const message = await unseal(this.keys, text);
    if (!message || this.closed) return;
    const before = this.have;
    await this.listener.received(message);
    this.heardAt = Date.now();
    for (const { role, index, text } of message.pages) {
      const held = this.ledger.page(role, index);
      const own = message.key === this.party.identity.key;
      // The relay echoes this player's messages. Anyone else's copy may be one with a bad proof.
      if (held?.text === text && (own || this.ledger.roleOf(message.key))) this.owed.delete(`${role} ${index}`);
    }
    if (message.key !== this.party.identity.key) this.answer(message);
    const after = this.have;
    const progress = ROLES.some((role) => after[role] > before[role]);
    if (progress || this.ledger.roleOf(message.key)) this.remindLater(progress);
    this.listener.changed();
  }

  private answer({ key, have, pages, ask }: Message): void {
    const { role, party } = this;
    const sender = this.ledger.roleOf(key);
    if (sender) for (const each of ROLES) this.known[each] = Math.max(this.known[each], have[each]);
    if (role && ask) for (const each of ROLES) this.owe(this.ledger.pagesAfter(each, have[each]));
    if (role && sender === otherRole(role)) {
      party.delivered = Math.max(party.delivered, Math.min(have[role], this.have[role]));
      this.next.receipt ||= ask || pages.length > 0;
      this.next.urgent ||= ask && this.owed.size > 0;
      // Lines that have to be sent again are worth a prompt receipt.
      this.next.ask ||= ask && have[role] < this.have[role];
    }
    // The request for a seat may have expired before the host came back.
    if (this.joining && sender && ask) this.next.receipt = true;
    if (this.owed.size > 0) this.plan(LULL.length);
    else this.plan(ask ? WAITS.ownRelay.receipt : this.waits.receipt);
  }

  /** A relay may take a message and lose it. After a few reminders, the next greeting has to do. */
  private remindLater(afresh: boolean): void {
    clearTimeout(this.reminder);
    if (afresh) this.reminders = 0;
    if (this.reminders >= REMINDER.times) return;
    const behind = (): boolean => ROLES.some((role) => this.known[role] > this.have[role]);
    const wait = (behind() ? REMINDER.behind : this.waits.unanswered) * 3 ** this.reminders;
    this.reminder = setTimeout(() => {
      const { seating } = this.ledger;
      const unanswered = this.joining || (seating && "name" in seating && this.delivery !== "delivered");
      if (!behind() && !unanswered) return;
      this.reminders++;
      this.greet(false);
    }, wait);
  }

  /** Sends the next message after a delay, or sooner if one is due anyway. */
  private plan(delay: number, plannedAt = Date.now()): void {
    const { ask, receipt, urgent = false } = this.next;
    if (this.closed || this.posting || !(ask || receipt || this.owed.size > 0)) return;
    const wait = Math.max(delay, this.mailbox.postDelay(urgent));
    if (this.due && this.due.at <= Date.now() + wait) return;
    clearTimeout(this.due?.timer);
    const timer = setTimeout(() => {
      this.due = undefined;
      const hearing = Date.now() - this.heardAt < LULL.length && Date.now() - plannedAt < LULL.latest;
      if (hearing || this.mailbox.postDelay(true) > 0) this.plan(LULL.length, plannedAt);
      else void this.post();
    }, wait);
    this.due = { at: Date.now() + wait, timer };
  }

  private takePages(): Page[] {
    const taken: Page[] = [];
    for (const page of this.ledger.pages.filter(({ role, index }) => this.owed.has(`${role} ${index}`))) {
      if (JSON.stringify([...taken, page]).length > MAX_PAGES_LENGTH) break;
      taken.push(page);
      this.owed.delete(`${page.role} ${page.index}`);
    }
    return taken;
  }

  private async post(): Promise<void> {
    const { next, have, role, party } = this;
    const pages = this.takePages();
    const more = this.owed.size > 0;
    this.next = more ? { urgent: next.urgent ?? false } : {};
    if (!next.ask && !next.receipt && pages.length === 0) return;
    this.posting = true;
    const message = { have, pages, ask: next.ask, join: this.joining ? party.name : undefined };
    const taken = await this.mailbox.post(await seal(this.keys, party.identity, message));
    this.posting = false;
    if (taken) {
      this.failures = 0;
      if (role && !more) this.posted = have[role];
    } else {
      this.owe(pages);
      for (const purpose of ["urgent", "ask", "receipt"] as const) this.next[purpose] ||= next[purpose];
    }
    if (taken) this.plan(this.owed.size > 0 || this.next.ask ? 0 : this.waits.receipt);
    else this.plan(backOff(this.failures++, 1000, 30_000));
    this.listener.changed();
  }
}
