import { readFileSync } from "node:fs";
import { openDictionary } from "../src/model/hangman/dictionary.ts";
import type { Content } from "../src/model/library.ts";
import { type List, NUMBER_OF_WORDS } from "../src/model/list/list.ts";
import { fromStored, toStored } from "../src/model/list/stored.ts";
import { listFilesIn, nameOf, readFolder, readListFile, reportProblems } from "../src/node/files.ts";
import { levelsOf } from "./levels.ts";
import { scowlWords } from "./scowl.ts";

const COMMON_WORDS = 35;

function buildDictionary(): string[] {
  const unsuitable = new Set(readFileSync("scripts/unsuitable-words.txt", "utf8").split(/\r?\n/));
  const words = [...new Set(scowlWords(COMMON_WORDS))].filter(
    (word) => /^[a-z]{2,}$/.test(word) && !unsuitable.has(word),
  );
  const byLength: string[][] = [];
  for (const word of words.sort()) {
    byLength[word.length] ??= [];
    byLength[word.length]?.push(word);
  }
  return Array.from(byLength, (sameLength) => sameLength?.join(" ") ?? "");
}

/** A line left out of the schedule would move every later day, so a problem here stops the build. */
function readDaily(path: string): string {
  const { list, problems } = readListFile(path);
  reportProblems(path, problems);
  if (problems.length > 0) throw new Error(`${path} has problems.`);
  return toStored(list);
}

export function buildContent(): Content {
  const lists = [...readFolder("games", [])];
  const stored = (wanted: (list: List) => boolean): Record<string, string> =>
    Object.fromEntries(lists.filter(([, list]) => wanted(list)).map(([name, list]) => [name, toStored(list)]));
  const topics = stored(({ entries }) => entries.length > NUMBER_OF_WORDS);
  const days = listFilesIn("games/daily").filter((path) => /^\d+$/.test(nameOf(path)));
  const dictionary = buildDictionary();
  const answers = Object.values(topics).flatMap((topic) => fromStored(topic).entries.map(({ answer }) => answer));
  return {
    topics,
    puzzles: stored(({ entries }) => entries.length <= NUMBER_OF_WORDS),
    dailyWords: days.sort((a, b) => Number(nameOf(a)) - Number(nameOf(b))).map(readDaily),
    dailyHangman: readDaily("games/daily/hangman.txt"),
    levels: levelsOf(answers, openDictionary(dictionary)),
    dictionary,
  };
}
