import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scowlWords } from "../../scripts/scowl.ts";
import { CONTENT } from "../../src/generated/content.ts";
import { stateOf } from "../../src/model/hangman/game.ts";
import * as hangman from "../../src/model/hangman/round.ts";
import { LEVELS } from "../../src/model/library.ts";
import { listAlphabet } from "../../src/model/list/list.ts";
import { countHands, dealHand, gameOf } from "../../src/model/words/deal.ts";
import * as words from "../../src/model/words/round.ts";
import { makeWordClue } from "../../src/model/words/word-clue.ts";
import { listFilesIn, nameOf, readListFile } from "../../src/node/files.ts";
import { answersOf, library, seededRandom } from "../support/site.ts";
import { spellWithTiles } from "../support/tiles.ts";

const read = (folder) => listFilesIn(folder).map((path) => ({ path, name: nameOf(path), ...readListFile(path) }));
const files = [...read("games"), ...read("games/daily")];
const dailies = files.filter(({ name }) => /^\d+$/.test(name));
const topics = files.filter(({ path, list }) => !path.includes("daily") && list.entries.length > 7);
const hangmanDailies = files.find(({ name }) => name === "hangman").list;
const entries = files.flatMap(({ name, list }) => list.entries.map((entry) => ({ name, ...entry })));

const wordsIn = (text) =>
  (text.toLowerCase().match(/\p{L}+(?:'\p{L}+)?/gu) ?? []).map((word) => word.replace(/'s$/, ""));
const linesOf = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
const repeated = (texts) => texts.toSorted().filter((text, index, sorted) => text === sorted[index - 1]);
const handsOf = (list, seed) =>
  Array.from({ length: countHands(list) }, (_, hand) => gameOf(list, dealHand(list, hand, seed)));

test("every file reads with no problem, and has a title and clues", () => {
  expect(files.filter(({ problems, list }) => problems.length > 0 || !list.title)).toEqual([]);
  expect(entries.filter(({ name, clue }) => !clue || clue.length > (name === "sayings" ? 60 : 40))).toEqual([]);
});

test("the dailies are numbered from 1, each with a theme, seven answers and 16 to 20 tiles", () => {
  expect(dailies.length).toBeGreaterThanOrEqual(366);
  for (const [index, { path, name, list }] of dailies.entries()) {
    const [{ slices, wordClues }] = handsOf(list, 0);
    expect([Number(name), list.entries.length], path).toEqual([index + 1, 7]);
    expect(
      slices.length >= 16 && slices.length <= 20 && wordClues.every(({ letterCount }) => letterCount >= 4),
      path,
    ).toBe(true);
    expect(readFileSync(path, "utf8")).toMatch(/^# Theme: ./m);
  }
});

test("no daily answer comes twice within 60 days, even as the schedule wraps, or in Hangman", () => {
  const days = dailies.map(({ list }) => answersOf(list).map((answer) => answer.toLowerCase()));
  for (const day of days.keys()) expect(repeated([...days, ...days].slice(day, day + 61).flat())).toEqual([]);
  expect(hangmanDailies.entries.length).toBeGreaterThanOrEqual(366);
  expect(answersOf(hangmanDailies).filter((answer) => days.flat().includes(answer.toLowerCase()))).toEqual([]);
});

test("there are 20 topics of 80 answers, and all but sayings deal in 20 tiles", () => {
  expect(topics.filter(({ list }) => list.entries.length >= 80).length).toBeGreaterThanOrEqual(20);
  const lists = [...topics.filter(({ name }) => name !== "sayings").map(({ list }) => list), library.allForWords()];
  for (const list of lists)
    expect(
      handsOf(list, 3).filter(({ slices }) => slices.length > 20),
      list.title,
    ).toEqual([]);
});

test("no clue is used twice", () => expect(repeated(entries.map(({ clue }) => wordsIn(clue).join(" ")))).toEqual([]));

test("no clue holds its answer's stem", () => {
  const small =
    "the and for you your with that than from what when have are not all its one out who can has but there they into";
  const telling = (text) => wordsIn(text).filter((word) => word.length > 2 && !small.split(" ").includes(word));
  const stem = (word) => word.replace(/(?<=...)(ing|ers|er|ed|es|ly|s|e|y)$/, "");
  const related = (answer, word) =>
    stem(answer) === stem(word) ||
    (stem(answer).length >= 4 && word.startsWith(stem(answer))) ||
    (answer.length >= 4 && word.includes(answer)) ||
    (word.length >= 4 && (answer.startsWith(word) || answer.endsWith(word)));
  const givesAway = ({ answer, clue }) =>
    telling(answer).some((part) => telling(clue).some((word) => related(part, word)));
  expect(givesAway({ answer: "baker", clue: "one who is baking" })).toBe(true);
  expect(entries.filter(givesAway)).toEqual([]);
});

test("every word is in the word list, or allowed by name", () => {
  const known = new Set([...scowlWords(70), ...scowlWords(70, "british")].map((word) => word.toLowerCase()));
  const texts = [...entries.flatMap(({ answer, clue }) => [answer, clue]), ...files.map(({ list }) => list.title)];
  const unknown = new Set(texts.flatMap(wordsIn).filter((word) => word.length > 1 && !known.has(word)));
  expect([...unknown].sort()).toEqual(linesOf("test/content/allowed-words.txt"));
});

test("no tile is rude, and no answer or dictionary word is unsuitable", () => {
  const rude = linesOf("test/content/rude-tiles.txt");
  expect(
    entries.filter(({ answer }) => makeWordClue(answer, "").slices.some(({ text }) => rude.includes(text))),
  ).toEqual([]);
  const unsuitable = new Set(linesOf("scripts/unsuitable-words.txt"));
  const shown = [
    ...entries.map(({ answer }) => answer.toLowerCase()),
    ...CONTENT.dictionary.flatMap((text) => text.split(" ")),
  ];
  expect(unsuitable).toContain("lynching");
  expect(shown.filter((word) => unsuitable.has(word))).toEqual([]);
});

test("the levels share out the topics' words, from common to rare", () => {
  const common = new Set(scowlWords(20));
  const [easy, medium, hard] = LEVELS.map((level) => answersOf(library.level(level)));
  const commonShare = (answers) => answers.filter((answer) => common.has(answer)).length / answers.length;
  expect(Math.min(easy.length, medium.length, hard.length)).toBeGreaterThan(400);
  expect(commonShare(easy)).toBeGreaterThan(commonShare(medium));
  expect(commonShare(medium)).toBeGreaterThan(commonShare(hard));
});

test("every game is won, by its tiles and by its keys", () => {
  for (const { path, list } of files) {
    for (const game of handsOf(list, 1)) {
      const round = game.wordClues.reduce(spellWithTiles, words.startRound(game, seededRandom()));
      expect(words.isWon(round), path).toBe(true);
    }
    const alphabet = listAlphabet(list);
    for (const answer of answersOf(list)) {
      const moves = alphabet.keys
        .filter((key) => answer.toLowerCase().includes(key))
        .map((text) => ({ kind: "letter", text }));
      expect(stateOf(moves.reduce(hangman.play, hangman.startRound(answer, alphabet)).game), answer).toBe("won");
    }
  }
});
