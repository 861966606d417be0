// Keeps one whole version of the site for use without a network.
//
// Pages come from the network when it answers, so an update shows at once. They
// name their scripts and engine by hash, so old and new files cannot mix, and the
// version before this one is kept for the tabs that are still playing on it.

/** The start of each file's SHA-256, by path. The build puts this in front of the script. */
type Hashes = Record<string, string>;
declare const files: {
  shared: Hashes;
  languages: Record<string, Hashes>;
  /** Assets of this version that are kept only once they have been used. */
  later: string[];
  /** The names at the top of the site. What lies below them and is not listed above is kept once it has been opened. */
  tops: string[];
};

// The little of the service worker API that is used: TypeScript cannot load its types beside the DOM's.
interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Extendable {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(type: "message", listener: (event: Extendable & MessageEvent<{ keep: string }>) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetching) => void): void;
};

const scope = self.registration.scope;
/** Sites under one origin share their caches, so names start with the site's address. */
const prefix = `hoshi ${scope} `;
/** How long a page may take before the kept copy is shown. */
const patience = 3000;

async function hashOf(data: BufferSource): Promise<string> {
  const start = new Uint8Array(await crypto.subtle.digest("SHA-256", data), 0, 6);
  return Array.from(start, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const current = hashOf(new TextEncoder().encode(JSON.stringify(files))).then((version) => prefix + version);

/** This site's caches, newest first. */
async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix)).reverse();
}

async function kept(url: string, names: string[]): Promise<Response | undefined> {
  for (const cacheName of names) {
    const response = await caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

function isOfThisVersion(asset: string): boolean {
  const lists = [files.shared, ...Object.values(files.languages)];
  return files.later.includes(asset) || lists.some((hashes) => asset in hashes);
}

async function fetchVersion(url: string, hash: string): Promise<Response> {
  const old = await kept(url, await ownCaches());
  if (old && (await hashOf(await old.clone().arrayBuffer())) === hash) return old;
  const response = await fetch(url, { cache: url.startsWith(`${scope}assets/`) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Hosts may edit pages on the way, so a page is judged by the assets that it names.
  const named = url.endsWith("/")
    ? ((await response.clone().text()).match(/assets\/[\w.]+-[A-Z2-7]{8}\.\w+/g) ?? [])
    : [];
  if (!named.every(isOfThisVersion)) throw new Error(`${url} is of another version`);
  return response;
}

async function keep(hashes: Hashes): Promise<void> {
  const cache = await caches.open(await current);
  const waiting = Object.entries(hashes);
  // Two at a time leaves connections for the page.
  const work = async (): Promise<void> => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const url = scope + next[0];
      if (!(await cache.match(url, { ignoreVary: true }))) await cache.put(url, await fetchVersion(url, next[1]));
    }
  };
  await Promise.all([work(), work()]);
}

const marker = (tag: string): string => `${scope}.kept/${tag}`;

async function keepLanguage(tag: string): Promise<void> {
  const hashes = files.languages[tag];
  if (!hashes) return;
  await (await caches.open(await current)).put(marker(tag), new Response());
  await keep(hashes);
}

/** Fails, leaving the previous version in charge, unless all that it kept can be had anew. */
async function install(): Promise<void> {
  const earlier = await ownCaches();
  await keep(files.shared);
  for (const tag of Object.keys(files.languages)) {
    if (await kept(marker(tag), earlier)) await keepLanguage(tag);
  }
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  const name = await current;
  const names = await ownCaches();
  // The newest may be a version that is still being installed.
  for (const old of names.slice(names.indexOf(name) + 2)) await caches.delete(old);
}

/** Assets and pages belong to one version. Other files that were opened, such as videos, outlast an update. */
async function cacheForOpened(url: string): Promise<string> {
  return url.endsWith("/") || url.startsWith(`${scope}assets/`) ? current : `hoshi-opened ${scope}`;
}

/** Keeps a copy of something that was opened, or forgets it if the site no longer has it. */
async function keepOpened(url: string, response: Response): Promise<void> {
  try {
    const cache = await caches.open(await cacheForOpened(url));
    if (response.status === 200) await cache.put(url, response);
    else await cache.delete(url);
  } catch {
    // With storage full or the download broken off, it is only not kept.
  }
}

/** A page's or file's address without what does not change its content. */
const plainURL = (request: Request): string => request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

async function fetchAndKeep(event: Fetching): Promise<Response> {
  const response = await fetch(event.request);
  if (response.status === 200 || response.status === 404) {
    event.waitUntil(keepOpened(plainURL(event.request), response.clone()));
  }
  return response;
}

async function asset(event: Fetching): Promise<Response> {
  return (await kept(event.request.url, await ownCaches())) ?? fetchAndKeep(event);
}

/** Answers for what is not fetched unasked: from the network, or else as it was when last opened. */
async function opened(event: Fetching): Promise<Response> {
  try {
    return await fetchAndKeep(event);
  } catch {
    const url = plainURL(event.request);
    return (await kept(url, [await cacheForOpened(url)])) ?? Response.error();
  }
}

/** Leads from a page in a language that was never kept to the same page in one that was, which then says why. */
async function inKeptLanguage(url: string, request: Request): Promise<Response | undefined> {
  const path = url.slice(scope.length);
  const wanted = Object.keys(files.languages).find((tag) => path in (files.languages[tag] ?? {}));
  if (!wanted || request.mode !== "navigate") return undefined;
  const route = path.startsWith(`${wanted}/`) ? path.slice(wanted.length + 1) : path;
  const own = [await current];
  for (const [tag, pages] of Object.entries(files.languages)) {
    // The source language has no folder.
    const other = [`${tag}/${route}`, route].find((candidate) => candidate in pages);
    if (other === undefined || !(await kept(marker(tag), own)) || !(await kept(scope + other, own))) continue;
    const address = new URL(scope + other);
    address.search = new URL(request.url).search;
    address.searchParams.set("not-kept", wanted);
    return Response.redirect(address);
  }
  return undefined;
}

async function page(request: Request): Promise<Response> {
  const own = [await current];
  const url = plainURL(request);
  const copy = await kept(url, own);
  const fresh = fetch(request, { cache: "no-cache" });
  if (copy) {
    const late = new Promise<Response>((resolve) => setTimeout(resolve, patience, copy));
    return Promise.race([fresh.then((response) => (response.status < 500 ? response : copy)).catch(() => copy), late]);
  }
  try {
    return await fresh;
  } catch {
    if (await kept(`${url}/`, own)) return Response.redirect(`${url}/`);
    return (await inKeptLanguage(url, request)) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data.keep).then(dropOldVersions)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const listed = (hashes: Hashes): boolean =>
    [path, `${path}/`, path.replace(/index\.html$/, "")].some((key) => key in hashes);
  // Anything else, such as the relay or another site below this one, is left alone.
  if (path.startsWith("assets/")) event.respondWith(asset(event));
  else if (listed(files.shared) || Object.values(files.languages).some(listed)) event.respondWith(page(request));
  else if (files.tops.includes(path.split("/")[0] ?? "")) event.respondWith(opened(event));
});

export {};
