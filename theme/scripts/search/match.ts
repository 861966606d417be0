/** A page in search.json: its path, its title, and each section's anchor, heading and text. */
export type IndexedPage = [path: string, title: string, sections: [id: string, heading: string, text: string][]];

export interface Entry {
  path: string;
  page: string;
  heading: string;
  text: string;
  folded: { page: string; heading: string; text: string };
}

export interface Hit {
  entry: Entry;
  /** The words around the first match in the text, in three parts with the match in the middle. */
  excerpt: [string, string, string];
}

/** Evens out case, accents, width and kana, one character for one, so that positions carry over. */
function fold(text: string): string {
  return text
    .replace(/[À-ɏ！-～]/g, (letter) => letter.normalize("NFKD").charAt(0))
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/’/g, "'")
    .toLowerCase();
}

export function entriesOf(pages: IndexedPage[]): Entry[] {
  return pages.flatMap(([path, page, sections]) =>
    (sections.length > 0 ? sections : [["", "", ""] as const]).map(([id, title, text]) => {
      const heading = title || page;
      const folded = { page: fold(page), heading: fold(heading), text: fold(text) };
      return { path: id ? `${path}#${id}` : path, page, heading, text, folded };
    }),
  );
}

/** In a script with spaces, a word must start at a word's start: "ko" is not in "akoya". */
function find(text: string, word: string): number {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!/^[a-z]{2}$/.test(text.charAt(at - 1) + word.charAt(0))) return at;
  }
  return -1;
}

/** A word of the query. The rarer it is in the site, the more it weighs, so "what" and "is" count for little. */
interface Word {
  text: string;
  weight: number;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u;
/** A query longer than this is cut short. */
const LONGEST_QUERY = 60;

function holds({ folded }: Entry, word: string): boolean {
  return find(folded.text, word) >= 0 || find(folded.heading, word) >= 0 || find(folded.page, word) >= 0;
}

/** Splits a run of Chinese, Japanese or Korean into the longest pieces that the site has. */
function splitRun(entries: Entry[], run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  let length = 1;
  while (length < run.length && entries.some((entry) => holds(entry, run.slice(0, length + 1)))) length++;
  const rest = run.slice(length);
  return [run.slice(0, length), ...(rest ? splitRun(entries, rest) : [])];
}

function weigh(entries: Entry[], text: string): Word {
  const found = entries.filter((entry) => holds(entry, text)).length;
  return { text, weight: Math.log((entries.length + 2) / (found + 1)) };
}

/** The words of a folded text, without its punctuation. */
function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}\p{M}]+(?:'\p{L}+)?/gu) ?? [];
}

/** Scores a heading that is the query, or is a term that the query asks about: "ko" in "what is ko". */
function termPoints({ folded }: Entry, query: string): number {
  const term = wordsOf(folded.heading.replace(/[(（].*/, "")).join(" ");
  if (term === "") return 0;
  if (term === query) return 1000;
  const isNamed = UNSPACED.test(term) ? query.includes(term) : ` ${query} `.includes(` ${term} `);
  return isNamed ? 100 + term.length : 0;
}

function wordPoints({ folded }: Entry, word: string): number {
  const inHeading = find(folded.heading, word) >= 0 ? 10 : 0;
  const inTitle = find(folded.page, word) >= 0 ? 1 : 0;
  const repeats = Math.min(folded.text.split(word).length, 5);
  const inText = find(folded.text, word) >= 0 ? 2 + repeats / 2 : 0;
  return inHeading + inTitle + inText;
}

/** Returns 0 for a section that is no term of the query, and lacks most of the query's weight. */
function score(entry: Entry, query: string, words: Word[]): number {
  let points = 0;
  let foundWeight = 0;
  let allWeight = 0;
  for (const { text, weight } of words) {
    const earned = wordPoints(entry, text);
    points += earned * weight;
    allWeight += weight;
    if (earned > 0) foundWeight += weight;
  }
  const asTerm = termPoints(entry, query);
  const share = foundWeight / allWeight;
  return asTerm > 0 || share > 0.5 ? asTerm + points * share : 0;
}

function excerpt({ text, folded }: Entry, words: string[]): Hit["excerpt"] {
  const word = words.find((candidate) => find(folded.text, candidate) >= 0) ?? "";
  const start = Math.max(find(folded.text, word), 0);
  const end = start + word.length;
  const before = start > 40 ? `…${text.slice(start - 40, start).replace(/^\S{0,15} /, "")}` : text.slice(0, start);
  const after = text.length > end + 100 ? `${text.slice(end, end + 100).replace(/ \S{0,15}$/, "")}…` : text.slice(end);
  return [before, text.slice(start, end), after];
}

/** Returns the sections that best fit a query, which may be a whole question. */
export function search(entries: Entry[], typed: string, most: number): Hit[] {
  const runs = wordsOf(fold(typed.normalize("NFKC")).slice(0, LONGEST_QUERY));
  if (runs.length === 0) return [];
  const words = runs.flatMap((run) => splitRun(entries, run)).map((text) => weigh(entries, text));
  const rarestFirst = words.sort((a, b) => b.weight - a.weight).map(({ text }) => text);
  return entries
    .map((entry) => ({ entry, points: score(entry, runs.join(" "), words) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, most)
    .map(({ entry }) => {
      const inHeading = rarestFirst.filter((word) => find(entry.folded.heading, word) >= 0);
      return { entry, excerpt: excerpt(entry, [...inHeading, ...rarestFirst]) };
    });
}
