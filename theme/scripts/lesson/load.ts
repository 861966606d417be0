/** Fetches exercises by their route and id, to show them away from their own page. */
import { Bank, PUZZLES_ROUTE } from "../puzzles/bank";
import { config } from "../site/config";
import { exercisesIn, type Listed, type ProblemSet, setsIn } from "./sets";

export type { Listed };

/** The site has no such page or exercise. Any other error means that the network failed. */
export class NoSuchExercise extends Error {}

const pages = new Map<string, Promise<Document>>();

/** The address of a route in this page's language. */
export function routeURL(route: string): string {
  return config.root + route.slice(1).split("/").map(encodeURIComponent).join("/");
}

async function fetchPage(route: string): Promise<Document> {
  const response = await fetch(routeURL(route));
  if (response.status === 404) throw new NoSuchExercise(route);
  if (!response.ok) throw new Error(`${route}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Fetches a page once. After a failure it tries again. */
function loadPage(route: string): Promise<Document> {
  const page = pages.get(route) ?? fetchPage(route);
  pages.set(route, page);
  page.catch(() => pages.delete(route));
  return page;
}

export async function pageTitle(route: string): Promise<string> {
  const page = await loadPage(route);
  return page.querySelector("h1")?.textContent?.trim() ?? page.title;
}

/** Lists a page's exercises in order. */
export async function listExercises(route: string): Promise<Listed[]> {
  return exercisesIn(await loadPage(route));
}

/** Lists a page's problem sets. */
export async function listSets(route: string): Promise<ProblemSet[]> {
  return setsIn(await loadPage(route));
}

function bankOn(page: Document): Bank | undefined {
  const block = page.querySelector<HTMLElement>(".puzzle-bank");
  return block ? new Bank(block) : undefined;
}

/** Returns the site's puzzles. */
export async function loadBank(): Promise<Bank> {
  const bank = config.pages.puzzles ? bankOn(await loadPage(PUZZLES_ROUTE)) : undefined;
  if (!bank) throw new NoSuchExercise(PUZZLES_ROUTE);
  return bank;
}

async function findPanel(page: Document, id: string): Promise<HTMLElement | undefined> {
  const found = page.getElementById(`exercise-${id}`);
  if (found) return document.importNode(found, true);
  const set = setsIn(page).find(({ ids }) => ids.includes(id));
  if (set) return set.panel(set.ids.indexOf(id));
  const bank = bankOn(page);
  const puzzle = await bank?.fetch(id);
  return puzzle && bank?.panel(puzzle);
}

/** Returns a new copy of an exercise's panel. Put it on the page, and then `mount` it. */
export async function loadExercise(route: string, id: string): Promise<HTMLElement> {
  const panel = await findPanel(await loadPage(route), id);
  if (!panel) throw new NoSuchExercise(`${route}#${id}`);
  panel.dataset.route = route;
  return panel;
}
