/** Play by link, on the receiving side: how a link fits the game that this browser holds. */
import { opponent } from "../board/types";
import { ask, type Color } from "../engine/client";
import { t } from "../site/messages";
import { tableURL } from "../table/address";
import type { TableState } from "../table/controller";
import { COLORS, type Game, newGameID, wholeRecord } from "../table/game";
import { showNotice } from "../table/notices";
import type { Outcome } from "../table/ops";
import type { TablePage } from "../table/page";
import { readStored, writeSave } from "../table/saves";
import { ownColor } from "../table/words";
import { byLink, hasNews, summaryOf } from "./by-link";
import { askName } from "./dialogs";
import { changeBetween, sameNames, withChange } from "./marks";
import { gameOf, type Parcel, unpack } from "./parcel";
import { describeUndo } from "./reports";

/**
 * "follows": it adds only what the friend may do. "old": it, or a later one, has been opened before.
 * "they-resigned" and "you-resigned": a resignation crossed a move. "undo": it takes moves back.
 */
type Fit = "follows" | "old" | "they-resigned" | "you-resigned" | "undo" | "differs";

function hasResigned(color: Color, outcome: Outcome | undefined): boolean {
  return outcome?.by === "resignation" && outcome.winner === opponent(color);
}

async function fitOf({ game: held, position }: TableState, sent: Game, own: Color): Promise<Fit> {
  const { shared, editedLater, movers } = await ask("compare", { record: sent.record, other: held.record });
  const { done, outcome } = (await ask("position", { record: sent.record, drawn: "" })).end;
  const isNewer = (sent.heard?.made ?? 0) > (held.heard?.made ?? 0);
  // Who made the actions that only the link has, and those that only this browser has.
  const added = movers.slice(shared);
  const missing = position.movers.slice(shared);
  const isFair = shared >= 0 && !editedLater && !added.includes(own.charAt(0));

  if (isFair && missing === "" && (added !== "" || isNewer)) {
    const heldDone = position.end.done;
    const sameEnding = added === "" && sameNames(held.record.dead, sent.record.dead);
    const keepsResult = !held.outcome || (sameEnding && done.length === heldDone.length);
    const speaksForOwn = done.includes(own) && !(sameEnding && heldDone.includes(own));
    if (keepsResult && !speaksForOwn) return "follows";
  }
  if (!isNewer) return "old";
  if (!isFair || done.includes(own)) return "differs";
  if (added === "" && (held.heard?.gist === summaryOf(sent) || (missing === "" && held.outcome))) return "old";
  if (missing.length === 1 && hasResigned(own, held.outcome)) return "you-resigned";
  if (held.outcome) return "differs";
  if (missing === own.charAt(0) && added.length === 1 && hasResigned(opponent(own), outcome)) return "they-resigned";
  return added === "" ? "undo" : "differs";
}

/** Where both have marked dead stones, the friend's changes are made to this player's marks, so that both count. */
function withOwnMarks(sent: Game, held: Game, own: Color, { seen }: Parcel): Game {
  const [mine, theirs] = [held.record, sent.record];
  const sameCount = mine.actions.length === theirs.actions.length && mine.resumedAt === theirs.resumedAt;
  if (!seen || !mine.dead || !theirs.dead || !sameCount) return sent;
  const dead = withChange(mine.dead, changeBetween(seen, theirs.dead));
  // Done holds only for the marks that its player saw.
  const done = COLORS.filter((color) => {
    const record = color === own ? mine : theirs;
    return record.done?.includes(color) && sameNames(record.dead, dead);
  });
  return { ...sent, record: { ...theirs, dead, done } };
}

async function carryOn(tablePage: TablePage, parcel: Parcel, game: Game): Promise<void> {
  const { controller } = tablePage;
  history.replaceState(null, "", tableURL(tablePage.game, game.id));
  await tablePage.followAddress(true);
  const { state } = controller;
  const own = state && ownColor(state.game);
  if (!state || !own) return;
  const held = state.game;
  if (own !== parcel.to) return showNotice("link", { text: t("invite.link.own"), calm: true });
  const sent = { ...game, seats: { ...game.seats, [own]: held.seats[own] } };
  const takeAnyway = async (): Promise<void> => {
    const now = controller.state?.game;
    if (now?.id !== sent.id) return;
    writeSave({ revision: "copy", updated: Date.now(), game: byLink(now) });
    await controller.replace(() => sent);
    showNotice("link", { text: t("invite.link.replaced"), calm: true });
  };
  const offer = (text: string, label: string, calm: boolean): void =>
    showNotice("link", { text, calm, actions: [[label, () => void takeAnyway()]] });

  switch (await controller.retrying(() => fitOf(state, sent, own))) {
    case "follows":
      return controller.replace(() => withOwnMarks(sent, held, own, parcel));
    case "they-resigned":
      await controller.replace(() => sent);
      return showNotice("link", { text: t("invite.link.they-resigned"), calm: true });
    case "you-resigned":
      return showNotice("link", { text: t("invite.link.you-resigned"), calm: true });
    case "old":
      // Opening the latest link again is a way back to the game, and needs no words.
      if (held.heard?.made === parcel.made && !hasNews(held)) return;
      return offer(t("invite.link.old"), t("invite.link.take"), true);
    case "undo":
      return offer(describeUndo(held.record.actions.length - sent.record.actions.length), t("invite.agree"), true);
    case "differs":
      return offer(t("invite.link.differs"), t("invite.link.take"), false);
  }
}

/** Opens a link with a game in it. It rejects with BadLink if the link cannot be used. */
export async function openGameLink(tablePage: TablePage, packed: string): Promise<void> {
  const parcel = await tablePage.controller.retrying(() => unpack(packed));
  const { to, id, made = 0 } = parcel;
  if (!to || !id) {
    const copy = gameOf(parcel, newGameID(), () => "human");
    return tablePage.sitDown(copy, { replace: true });
  }
  const sent = gameOf(parcel, id, (color) => (color === to ? "human" : "remote"));
  const heard = { made, gist: summaryOf(sent), dead: sent.record.dead, done: sent.record.done };
  const game: Game = { ...sent, record: wholeRecord(sent), via: "link", heard };
  const stored = readStored(id);
  if (stored?.save?.game.via === "link") return carryOn(tablePage, parcel, game);
  let { seats } = game;
  if (!parcel.record.players?.[to]) {
    await tablePage.showForm();
    const name = await askName();
    if (name === undefined) return;
    seats = { ...seats, [to]: { kind: "human", name } };
  }
  // A link may not take the place of some other stored game.
  await tablePage.sitDown(stored ? byLink({ ...game, seats }) : { ...game, seats }, { replace: true });
}
