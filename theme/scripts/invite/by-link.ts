/** Play by link: each link holds the whole game, and the players send them to and fro. */
import { opponent } from "../board/types";
import { ask, type Color } from "../engine/client";
import { t } from "../site/messages";
import { tableURL } from "../table/address";
import { type Game, newGame, wholeRecord } from "../table/game";
import { showNotice } from "../table/notices";
import type { TablePage } from "../table/page";
import { readStored, writeSave } from "../table/saves";
import { ownColor } from "../table/words";
import { askName } from "./dialogs";
import { gameLink } from "./links";
import { gameOf, type Parcel, parcelOf, unpack } from "./parcel";

/** Tells one state of a game from the next, apart from its marks. */
function gistOf({ record }: Game): string {
  return [record.actions.length, record.actions.at(-1), record.done?.length ?? 0, record.resumedAt].join(" ");
}

/** Reports whether the game has moved on since the friend's last link. */
export function hasNews(game: Game): boolean {
  return game.heard?.gist !== gistOf(game);
}

/** Carries a game on under a new id, to be played by link. */
export function byLink(game: Game): Game {
  const { heard, ...rest } = game;
  return { ...rest, id: newGame(game.record, game.seats).id, via: "link" };
}

/** The link that hands the game to the friend. */
export function turnLink(game: Game, own: Color): Promise<string> {
  const parcel = parcelOf({ ...game, record: wholeRecord(game) });
  return gameLink({ ...parcel, to: opponent(own), id: game.id, made: Date.now() });
}

/** A link that shows the game at the position being viewed, and seats nobody. */
export function viewLink(game: Game): Promise<string> {
  return gameLink(parcelOf(game));
}

/** Reports whether a game is the held one, with nothing added but what the friend may do. */
async function continues(held: Game, game: Game, own: Color): Promise<boolean> {
  const { length } = held.record.actions;
  const { shared, editedLater, movers } = await ask("compare", { record: game.record, other: held.record });
  if (shared < length || editedLater) return false;
  const added = movers.slice(length);
  if (added.includes(own.charAt(0))) return false;
  const { done } = (await ask("position", { record: game.record, drawn: "" })).end;
  const heldDone = held.record.done ?? [];
  const sameMarks = String([...(held.record.dead ?? [])].sort()) === String([...(game.record.dead ?? [])].sort());
  if (held.outcome) return added === "" && sameMarks && done.length === heldDone.length;
  return !done.includes(own) || (added === "" && heldDone.includes(own) && sameMarks);
}

async function carryOn(tablePage: TablePage, parcel: Parcel, game: Game): Promise<void> {
  const { controller } = tablePage;
  history.replaceState(null, "", tableURL(tablePage.game, game.id));
  await tablePage.followAddress(true);
  const held = controller.state?.game;
  const own = held && ownColor(held);
  if (!held || !own) return;
  if (own !== parcel.to) return showNotice("link", { text: t("invite.link.own"), calm: true });
  const next = { ...game, seats: { ...game.seats, [own]: held.seats[own] } };
  const follows = await controller.retrying(() => continues(held, next, own));
  const longer = next.record.actions.length > held.record.actions.length;
  const age = (held.heard?.made ?? 0) - (parcel.made ?? 0);
  if (follows && (longer || age < 0)) return controller.replace(() => next);
  if (age === 0 && !hasNews(held)) return;
  const takeAnyway = async (): Promise<void> => {
    const now = controller.state?.game;
    if (now?.id !== next.id) return;
    writeSave({ revision: "copy", updated: Date.now(), game: byLink(now) });
    await controller.replace(() => next);
    showNotice("link", { text: t("invite.link.replaced"), calm: true });
  };
  showNotice("link", {
    text: age >= 0 ? t("invite.link.old") : t("invite.link.differs"),
    calm: age >= 0,
    actions: [[t("invite.link.take"), () => void takeAnyway()]],
  });
}

/** Opens a link with a game in it. It rejects with BadLink if the link cannot be used. */
export async function openGameLink(tablePage: TablePage, packed: string): Promise<void> {
  const parcel = await tablePage.controller.retrying(() => unpack(packed));
  const { to, id, made = 0 } = parcel;
  if (!to || !id) {
    const shown = gameOf(parcel, "", () => "human");
    return tablePage.sitDown({ ...shown, id: newGame(shown.record, shown.seats).id }, { replace: true });
  }
  const sent = gameOf(parcel, id, (color) => (color === to ? "human" : "remote"));
  const game: Game = { ...sent, record: wholeRecord(sent), via: "link", heard: { made, gist: gistOf(sent) } };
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
