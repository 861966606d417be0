/** The study board. study/session.ts holds the work, and each other file there is one part of the page. */
import { assetURL, config } from "./site/config";
import { find } from "./site/dom";
import { loadMessages } from "./site/messages";
import { mountAdvice } from "./study/advice";
import { mountAuthor } from "./study/author";
import { Autosave } from "./study/autosave";
import { mountExports } from "./study/exports";
import { mountMoves } from "./study/moves";
import { mountOpenMenu } from "./study/open-menu";
import { followAddress } from "./study/opening";
import { mountPresenting } from "./study/presenting";
import { Session } from "./study/session";
import { Surface } from "./study/surface";
import { Tabs } from "./study/tabs";
import { watchMenu } from "./table/dropdown";
import { awaitRetry } from "./table/retry";

async function awaitMessages(): Promise<void> {
  for (;;) {
    try {
      return await loadMessages();
    } catch {
      await awaitRetry();
    }
  }
}

async function start(): Promise<void> {
  // This page has an engine of its own, with more ops.
  config.assets["engine.wasm"] = assetURL("study.wasm");
  await awaitMessages();
  const session = new Session();
  const surface = new Surface(session);
  const tabs = new Tabs();
  const autosave = new Autosave(session);
  watchMenu(find(".table-menu"));
  mountMoves(session, surface);
  mountAdvice(session, surface, tabs);
  mountAuthor(session, surface, tabs);
  mountExports(session);
  mountPresenting();
  mountOpenMenu(session, autosave);
  await followAddress(session, autosave);
  find(".study-page").dataset.state = "ready";
}

void start();
