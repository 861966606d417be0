/** What the generator tells scripts about the site, in this page's language. */
export interface Config {
  /** The site's path, with a slash at each end. */
  base: string;
  /** `base` plus this language's folder. */
  root: string;
  lang: string;
  /** The source language comes first. */
  languages: { tag: string; root: string }[];
  /** Published files by their plain name, such as "engine.wasm". */
  assets: Record<string, string>;
  /** The URL of this language's messages. */
  messages: string;
  /** The games on offer, each with the URLs of its table and its rules ("" if it has none). */
  games: { name: string; play: string; rules: string }[];
  /** The rule set that a new game starts with, or "" for each game's own. */
  rules: string;
  /** The URL of the course map, or "" if the site has no lessons. */
  lessons: string;
  /** The URL of each generated page that the site has, by its layout. */
  pages: Partial<Record<string, string>>;
  /** What to tell someone who opens a page from a folder. */
  fromDisk: string;
  /** The relay's URL before `/TOPIC`, or "" if the site has none. */
  relay: string;
}

// The relay is on the root element, where `hoshi host` can switch it on in a site that was built without one.
const relay = document.documentElement.dataset.relay ?? "off";

export const config: Config = {
  ...JSON.parse(document.getElementById("hoshi-config")?.textContent ?? "{}"),
  relay: relay === "off" ? "" : relay,
};

export function assetURL(name: string): string {
  const url = config.assets[name];
  if (url === undefined) throw new Error(`no asset is named ${name}`);
  return url;
}
