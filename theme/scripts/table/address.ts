/** The address of a table. Its id is in the query, since the fragment belongs to in-page links and invitations. */
import { config } from "../site/config";

const PARAMETER = "table";

/** The address of a game's page, or with `id` of one of its tables. */
export function tableURL(game: string, id?: string): string {
  const page = config.games.find(({ name }) => name === game)?.play ?? location.pathname;
  return id ? `${page}?${new URLSearchParams({ [PARAMETER]: id })}` : page;
}

export function tableInAddress(): string | undefined {
  return new URLSearchParams(location.search).get(PARAMETER) ?? undefined;
}
