import { config } from "./config";

export type Values = Record<string, string | number>;

/** A message is a text, or a text for each CLDR plural category. */
type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;

interface Catalog {
  messages: Record<string, Message>;
  /** The keys that have no translation and are in English. */
  untranslated: string[];
}

/** A page may name a smaller file, with only the messages that it needs. */
const source = document.querySelector<HTMLMetaElement>("meta[name=hoshi-messages]")?.content ?? config.messages;

let catalog: Catalog = { messages: {}, untranslated: [] };
let loading: Promise<void> | undefined;
// These are slow to make, and a board names hundreds of points.
let numbers: Intl.NumberFormat | undefined;
let lists: Intl.ListFormat | undefined;

/** Fetches this language's messages, once. Await it before calling `t`; after a failure it tries again. */
export function loadMessages(): Promise<void> {
  loading ??= fetch(source)
    .then(async (response) => {
      if (!response.ok) throw new Error(`${source}: ${response.status}`);
      catalog = await response.json();
    })
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Returns a message with its {placeholders} filled in. `count` chooses the plural form. */
export function t(key: string, values: Values = {}): string {
  let message = catalog.messages[key];
  if (message === undefined) throw new Error(`no message has the key ${key}`);
  if (typeof message !== "string") {
    const rules = new Intl.PluralRules(catalog.untranslated.includes(key) ? "en" : config.lang);
    message = message[rules.select(Number(values.count))] ?? message.other ?? "";
  }
  return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

export function formatNumber(value: number): string {
  numbers ??= new Intl.NumberFormat(config.lang);
  return numbers.format(value);
}

/** Joins items as this language does: "A1, B2 and C3". */
export function formatList(items: readonly string[]): string {
  lists ??= new Intl.ListFormat(config.lang);
  return lists.format(items);
}

export function formatTime(time: number | Date): string {
  return new Intl.DateTimeFormat(config.lang, { dateStyle: "medium", timeStyle: "short" }).format(time);
}
