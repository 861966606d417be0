/** Play by link, on the sending side: each link holds the whole game, and the players send them to and fro. */
import { opponent } from "../board/types";
import type { Color } from "../engine/client";
import { type Game, newGameID, wholeRecord } from "../table/game";
import type { TablePage } from "../table/page";
import { gameLink } from "./links";
import { automaticMarks, sameNames } from "./marks";
import { parcelOf } from "./parcel";

/** Tells one state of a game from the next, apart from its marks. */
export function summaryOf({ record }: Game): string {
  return [record.actions.length, record.actions.at(-1), record.done?.length ?? 0, record.resumedAt].join(" ");
}

function summaryWithMarks(game: Game): string {
  const { dead = [], done = [] } = game.record;
  return [summaryOf(game), ...dead, ...done].join(" ");
}

/** Reports whether the game has moved on since the friend's last link. */
export function hasNews(game: Game): boolean {
  const { heard, record } = game;
  if (heard?.gist !== summaryOf(game)) return true;
  return heard.dead !== undefined && !(sameNames(heard.dead, record.dead) && sameNames(heard.done, record.done));
}

/** Reports whether the player has been given a link to the game as it stands. */
export function wasOffered(game: Game): boolean {
  return game.offered?.gist === summaryWithMarks(game);
}

/** Carries a game on under a new id, to be played by link. */
export function byLink(game: Game): Game {
  const { heard, offered, ...rest } = game;
  return { ...rest, id: newGameID(), via: "link" };
}

/** Returns the link that hands the table's game to the friend. It is the same link until the game changes. */
export async function turnLink(tablePage: TablePage, game: Game, own: Color): Promise<string> {
  const offered = game.offered && wasOffered(game) ? game.offered : { made: Date.now(), gist: summaryWithMarks(game) };
  const seen = game.record.dead && (game.heard?.dead ?? (await automaticMarks(tablePage, game)));
  const parcel = parcelOf({ ...game, record: wholeRecord(game) });
  const link = await gameLink({ ...parcel, to: opponent(own), id: game.id, made: offered.made, seen });
  await tablePage.controller.replace((now) => (now.id === game.id ? { ...now, offered } : now));
  return link;
}

/** A link that shows the game at the position being viewed, and seats nobody. */
export function viewLink(game: Game): Promise<string> {
  return gameLink(parcelOf(game));
}
