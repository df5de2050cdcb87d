import type { Hono } from "hono";
import { dateOf, dayOf } from "../model/daily.ts";
import type { Named } from "../model/library.ts";
import { suitsTiles } from "../model/library.ts";
import { GAMES, playableGames } from "../model/list/list.ts";
import { lazy } from "../model/memoize.ts";
import { NO_STATS, resultOn, totalsOf } from "../model/stats.ts";
import { archivePage, DAYS_A_PAGE } from "../views/archive.tsx";
import { helpPage } from "../views/help.tsx";
import { type Catalogue, homePage, type Listing } from "../views/home.tsx";
import { saveSettings } from "./cookies.ts";
import { redirect, sendPage } from "./respond.ts";
import { readStats } from "./stats-cookie.ts";
import { SETTINGS_COOKIE, type Site, todayOf, visitOf } from "./visit.ts";

function listing({ name, list }: Named): Listing {
  return { name, title: list.title ?? name, language: list.language, games: playableGames(list) };
}

/** A topic of sayings plays as Little Words, but with too many tiles to offer. */
function topicListing(topic: Named): Listing {
  const { entries } = topic.list;
  const mostlySuits = entries.filter(suitsTiles).length * 2 > entries.length;
  return mostlySuits ? listing(topic) : { ...listing(topic), games: ["hangman"] };
}

/** The pages from which a player chooses what to play. */
export function addLobby(app: Hono, site: Site): void {
  const { library } = site;
  const catalogue = lazy(
    (): Catalogue => ({
      added: library.added.map(listing),
      topics: library.topics().map(topicListing),
      puzzles: library.puzzles().map(listing),
    }),
  );

  app.get("/", (c) => {
    const visit = visitOf(site, c);
    const today = todayOf(visit);
    const stats = readStats(visit) ?? NO_STATS;
    const dailies = GAMES.map((game) => ({
      game,
      result: resultOn(stats[game], today),
      streak: totalsOf(stats[game], today).streak,
    }));
    // Renewed here alone, since a second cookie would slow every other page.
    if (visit.cookies[SETTINGS_COOKIE]) saveSettings(visit, visit.settings);
    return sendPage(visit, homePage(today, dailies, catalogue()));
  });

  for (const game of GAMES) {
    app.get(`/${game}/daily`, (c) => {
      const visit = visitOf(site, c);
      return redirect(visit, `/${game}/daily/${dateOf(todayOf(visit))}`, 302);
    });
  }

  app.get("/archive", (c) => {
    const visit = visitOf(site, c);
    const today = todayOf(visit);
    const last = Math.min(dayOf(c.req.query("to") ?? "") ?? today, today);
    const stats = readStats(visit) ?? NO_STATS;
    const days = Array.from({ length: Math.min(DAYS_A_PAGE, last) }, (_, back) => last - back).map((day) => ({
      day,
      hangman: resultOn(stats.hangman, day),
      words: resultOn(stats.words, day),
    }));
    return sendPage(visit, archivePage(days, last, today));
  });

  app.get("/help", (c) => sendPage(visitOf(site, c), helpPage()));
}
