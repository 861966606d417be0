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

function score({ folded }: Entry, words: string[]): number {
  let total = folded.heading.replace(/\s*[(（].*/, "") === words.join(" ") ? 50 : 0;
  for (const word of words) {
    const inText = find(folded.text, word) >= 0 ? 2 + Math.min(folded.text.split(word).length, 5) / 2 : 0;
    const points = (find(folded.heading, word) >= 0 ? 10 : 0) + (find(folded.page, word) >= 0 ? 1 : 0) + inText;
    if (points === 0) return 0;
    total += points;
  }
  return total;
}

function excerpt({ text, folded }: Entry, words: string[]): Hit["excerpt"] {
  const word = words.find((candidate) => find(folded.text, candidate) >= 0) ?? "";
  const start = Math.max(find(folded.text, word), 0);
  const end = start + word.length;
  const before = start > 40 ? `…${text.slice(start - 40, start).replace(/^\S{0,15} /, "")}` : text.slice(0, start);
  const after = text.length > end + 100 ? `${text.slice(end, end + 100).replace(/ \S{0,15}$/, "")}…` : text.slice(end);
  return [before, text.slice(start, end), after];
}

/** Returns the best sections that hold every word of a query. Matching by substring needs no word breaks in CJK. */
export function search(entries: Entry[], query: string, most: number): Hit[] {
  const words = fold(query.normalize("NFKC")).split(/\s+/).filter(Boolean);
  return entries
    .map((entry) => ({ entry, points: words.length > 0 ? score(entry, words) : 0 }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, most)
    .map(({ entry }) => ({ entry, excerpt: excerpt(entry, words) }));
}
