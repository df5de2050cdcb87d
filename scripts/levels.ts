import { wordsLike } from "../src/model/hangman/coach.ts";
import type { Dictionary } from "../src/model/hangman/dictionary.ts";
import { coachPlays } from "../src/model/hangman/strategy.ts";
import { LEVELS } from "../src/model/library.ts";
import { scowlWords } from "./scowl.ts";

const BANDS = [10, 20, 35, 50];

/** Misses alone mostly measure shortness, so each band of rarity weighs as much as this many of them. */
const MISSES_A_BAND = 2;

/** For each answer, the position of its level, with about a third of the words in each. A phrase has no level. */
export function levelsOf(answers: readonly string[], dictionary: Dictionary): string {
  const bands = BANDS.map((size) => new Set(scowlWords(size)));
  const difficulty = (word: string): number => {
    const rarity = bands.filter((band) => !band.has(word)).length;
    return rarity * MISSES_A_BAND + coachPlays(word, wordsLike(word, dictionary)).misses;
  };
  const words = [...new Set(answers.map((answer) => answer.toLowerCase()))].filter((word) => /^[a-z]+$/.test(word));
  const ranked = words.map((word) => ({ word, score: difficulty(word) })).sort((a, b) => a.score - b.score);
  const levels = new Map(ranked.map(({ word }, rank) => [word, Math.floor((rank * LEVELS.length) / ranked.length)]));
  return answers.map((answer) => levels.get(answer.toLowerCase()) ?? " ").join("");
}
