/** An invitation is made in its sender's language, and opens in its receiver's. */
import { config } from "../site/config";
import { read } from "../site/storage";

/** Such as "zh Hans", which both zh-CN and zh-Hans are. */
function writtenForm(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    return tag;
  }
}

/** The visitor's choice on this site, or else the first of their browser's languages that it has. */
function preferredLanguage(): string | undefined {
  const offered = [config.lang, ...config.languages.map(({ tag }) => tag)];
  const chosen = offered.find((tag) => tag === read("language"));
  const fitting = navigator.languages.map(
    (wanted) =>
      offered.find((tag) => tag === wanted) ?? offered.find((tag) => writtenForm(tag) === writtenForm(wanted)),
  );
  return chosen ?? fitting.find((tag) => tag !== undefined);
}

/** Reports whether the page is being left for the same invitation in another language. */
export function leaveForOwnLanguage(): boolean {
  // A stored table has a query. Someone who comes from the site itself has had the choice.
  const isInvitation =
    /^#(live|game)(=|%3D)/i.test(location.hash) && !new URLSearchParams(location.search).has("table");
  const fromInside = document.referrer.startsWith(location.origin + config.base);
  if (!isInvitation || fromInside) return false;
  const preferred = preferredLanguage();
  const root = config.languages.find(({ tag }) => tag === preferred)?.root ?? config.root;
  if (root === config.root) return false;
  location.replace(root + location.pathname.slice(config.root.length) + location.search + location.hash);
  return true;
}
