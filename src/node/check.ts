import { cluedEntries, type List, NUMBER_OF_WORDS, playableGames } from "../model/list/list.ts";
import type { Reading } from "../model/list/read.ts";
import { countHands, dealHand, gameOf } from "../model/words/deal.ts";
import { gameInfoText, isComplete } from "../model/words/game-info.ts";
import { count } from "../views/phrases.ts";
import { readListFile, reportProblems } from "./files.ts";

export function whyNotWords(list: List): string {
  return `Little Words needs ${NUMBER_OF_WORDS} answers with clues, and this list has ${cluedEntries(list).length}.`;
}

function describe(path: string, list: List): string {
  const [answers, clued] = [list.entries.length, cluedEntries(list).length];
  if (answers === 0) return "";
  const game = answers === NUMBER_OF_WORDS && gameOf(list, dealHand(list, 0, 0));
  if (game && isComplete(game)) return gameInfoText(game);
  const plays = playableGames(list).includes("words")
    ? `Plays as Hangman, and as Little Words in ${count(countHands(list), "set")} of seven.`
    : `Plays as Hangman only. ${whyNotWords(list)}`;
  return `${list.title ?? path}: ${count(answers, "answer")}, ${clued} with a clue.\n${plays}\n`;
}

function asJson({ list, problems }: Reading): string {
  return `${JSON.stringify({ title: list.title, entries: list.entries, plays: playableGames(list), problems })}\n`;
}

/** Prints how each file reads. True if none has a problem. */
export function check(paths: readonly string[], json: boolean): boolean {
  let clean = true;
  for (const path of paths) {
    const reading = readListFile(path);
    process.stdout.write(json ? asJson(reading) : describe(path, reading.list));
    reportProblems(path, reading.problems);
    if (reading.problems.length > 0) clean = false;
  }
  return clean;
}
