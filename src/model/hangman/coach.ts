import { perObject } from "../memoize.ts";
import { baseLanguage } from "../text.ts";
import { PARTS } from "./body.ts";
import { type Dictionary, replyTo, stillFitting } from "./dictionary.ts";
import { stateOf } from "./game.ts";
import { isKey, type Round } from "./round.ts";

export type Step = {
  /** A letter, or null for a guess at the whole word. */
  readonly letter: string | null;
  readonly hit: boolean;
  readonly fitting: number;
  readonly chance: number;
  readonly bestLetter: string;
  readonly bestChance: number;
};

export type Review = {
  readonly steps: readonly Step[];
  /** From 0 to 1: the guesses' chances as a share of the best chances. */
  readonly skill: number;
  /** Hits, less the hits that the chances promised. */
  readonly luck: number;
  readonly added: boolean;
  readonly coach: CoachPlay;
};

export type CoachPlay = { readonly letters: string; readonly misses: number; readonly won: boolean };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const CODE_OF_A = 97;
const REVIEWABLE = /^[a-z]{2,20}$/i;

/** For each letter, how many of the words hold it. */
const letterCounts = perObject((words: readonly string[]): Int32Array => {
  const counts = new Int32Array(LETTERS.length);
  for (const word of words) {
    for (let place = 0, seen = 0; place < word.length; place++) {
      const letter = word.charCodeAt(place) - CODE_OF_A;
      if (!(seen & (1 << letter))) counts[letter] = (counts[letter] ?? 0) + 1;
      seen |= 1 << letter;
    }
  }
  return counts;
});

function chanceOf(guess: string, words: readonly string[]): number {
  const count = isKey(guess) ? letterCounts(words)[LETTERS.indexOf(guess)] : Number(words.includes(guess));
  return (count ?? 0) / words.length;
}

/** The coach's whole strategy: the untried letter that is in the most words. */
function bestLetter(words: readonly string[], tried: readonly string[]): string {
  const untried = [...LETTERS].filter((letter) => !tried.includes(letter));
  return untried.reduce((best, letter) => (chanceOf(letter, words) > chanceOf(best, words) ? letter : best));
}

/** The dictionary's words of the answer's length, the answer among them. */
export function wordsLike(answer: string, dictionary: Dictionary): readonly string[] {
  const words = dictionary(answer.length);
  return words.includes(answer) ? words : [...words, answer];
}

export function coachPlays(answer: string, words: readonly string[]): CoachPlay {
  const tried: string[] = [];
  let fitting = words;
  let misses = 0;
  while (misses < PARTS.length && [...answer].some((letter) => !tried.includes(letter))) {
    const letter = bestLetter(fitting, tried);
    tried.push(letter);
    if (!answer.includes(letter)) misses++;
    fitting = stillFitting(fitting, letter, answer);
  }
  return { letters: tried.join(""), misses, won: misses < PARTS.length };
}

/** The dictionary speaks only for single English words, and would give away the answer to an open round. */
export function canReview({ game, alphabet, answer }: Round, language: string | null): boolean {
  const english = ["", "en"].includes(baseLanguage(language)) && alphabet.id === "L";
  return stateOf(game) !== "playing" && english && REVIEWABLE.test(answer);
}

export function review(round: Round, dictionary: Dictionary): Review {
  const answer = round.answer.toLowerCase();
  const words = wordsLike(answer, dictionary);
  let fitting = words;
  const steps = round.guesses.map((guess, turn): Step => {
    const best = bestLetter(fitting, round.guesses.slice(0, turn));
    const step = {
      letter: isKey(guess) ? guess : null,
      hit: replyTo(guess, answer) !== 0,
      fitting: fitting.length,
      chance: chanceOf(guess, fitting),
      bestLetter: best,
      bestChance: chanceOf(best, fitting),
    };
    fitting = stillFitting(fitting, guess, answer);
    return step;
  });
  const total = (measure: (step: Step) => number): number => steps.reduce((sum, step) => sum + measure(step), 0);
  return {
    steps,
    skill: total(({ chance }) => chance) / total(({ bestChance }) => bestChance),
    luck: total(({ hit, chance }) => Number(hit) - chance),
    added: words !== dictionary(answer.length),
    coach: coachPlays(answer, words),
  };
}
