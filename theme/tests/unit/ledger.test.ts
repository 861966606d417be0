import { newIdentity, newInvitation, TableKeys } from "../../scripts/invite/live/keys";
import { Ledger, PAGE_LENGTH, type Page } from "../../scripts/invite/live/ledger";
import { same } from "./check";

/** A host's ledger with a seated guest, and a way to make other browsers' empty ones. */
async function seatedTable() {
  const [host, guest] = [await newIdentity(), await newIdentity()];
  const keys = await TableKeys.derive(newInvitation(host));
  const empty = (): Ledger => new Ledger(keys, host.key);
  const ledger = empty();
  await ledger.append("host", "seat", [guest.key, "Qm8"], host);
  return { host, guest, ledger, empty };
}

async function acceptAll(ledger: Ledger, pages: Page[]): Promise<boolean[]> {
  const accepted: boolean[] = [];
  for (const page of pages) accepted.push(await ledger.accept(page));
  return accepted;
}

export async function pagesMayArriveInAnyOrderAndTwice(): Promise<void> {
  const { host, ledger, empty } = await seatedTable();
  await ledger.append("host", "open", ["x".repeat(2 * PAGE_LENGTH)], host);
  const copy = empty();
  await acceptAll(copy, ledger.pages.slice(1).reverse());
  same("the lines after a hole", copy.lines("host"), []);
  same("what was new", await acceptAll(copy, ledger.pages), [true, false, false]);
  same("the log", copy.text("host"), ledger.text("host"));
}

export async function onlyItsPlayerCanWriteALog(): Promise<void> {
  const { host, guest, ledger, empty } = await seatedTable();
  const copy = empty();
  await acceptAll(copy, ledger.pages);
  same("the host as guest", await acceptAll(ledger, await empty().append("guest", "resign", [], host)), [false]);
  const pages = await copy.append("guest", "pass", ["0"], guest);
  const altered = pages.map((page) => ({ ...page, text: "1 resign\n" }));
  same("an altered page, then the true one", await acceptAll(ledger, [...altered, ...pages]), [false, true]);
}

export async function aLogOnlyGrows(): Promise<void> {
  const { host, guest, ledger, empty } = await seatedTable();
  const rewritten = await empty().append("host", "seat", [host.key, "QW5vdGhlciBuYW1l"], host);
  same("another first line", await acceptAll(ledger, rewritten), [false]);
  await ledger.append("host", "cpu", ["1"], host);
  same("the first seating stands", ledger.roleOf(guest.key), "guest");
}
