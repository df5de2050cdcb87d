import type { Hono } from "hono";
import { answersFingerprint, type List, playableGames } from "../model/list/list.ts";
import { shuffled } from "../model/random.ts";
import { countHands, dealHand, gameOf } from "../model/words/deal.ts";
import { worksheetPage } from "../views/worksheet.tsx";
import { addressesUnder, findPuzzle, linkTitle, notFound, openLink } from "./puzzle.ts";
import { sendPage } from "./respond.ts";
import { type Site, type Visit, visitOf } from "./visit.ts";

/** A list always gives the same sheets, so that an answer key printed later still matches. */
function sendSheet(visit: Visit, list: List, title: string, options: { key: boolean; shared: boolean }): Response {
  const count = countHands(list);
  const number = Number(visit.c.req.query("sheet") ?? 1);
  if (!Number.isInteger(number) || number < 1 || number > count) notFound("This list has no sheet with that number.");
  const seed = answersFingerprint(list);
  const game = gameOf(list, dealHand(list, number - 1, seed));
  const clues = game.wordClues.map(({ clue, letterCount, wordCount, hints }) => ({
    clue,
    letterCount,
    wordCount,
    answer: options.key ? hints.answer : null,
    hint: null,
  }));
  const tiles = shuffled(game.slices, seed + number).map(({ text }) => text);
  return sendPage(visit, worksheetPage({ title, language: list.language, clues, tiles, number, count, ...options }));
}

export function addWorksheets(app: Hono, site: Site): void {
  app.on("GET", addressesUnder("/worksheet"), (c) => {
    const visit = visitOf(site, c);
    const { kind, list, title } = findPuzzle(visit, "words");
    if (kind === "daily") notFound("Daily puzzles have no worksheet.");
    return sendSheet(visit, list, title, { key: false, shared: kind === "link" });
  });

  app.get("/create/:code/key", (c) => {
    const list = openLink(c.req.param("code"));
    if (!playableGames(list).includes("words")) notFound();
    return sendSheet(visitOf(site, c), list, linkTitle(list), { key: true, shared: true });
  });
}
