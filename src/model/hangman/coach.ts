import { baseLanguage } from "../text.ts";
import { type Dictionary, replyTo, stillFitting } from "./dictionary.ts";
import { stateOf } from "./game.ts";
import { isKey, type Round } from "./round.ts";
import { type CoachPlay, coachPlays, countHolding, likeliestLetter } from "./strategy.ts";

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

const REVIEWABLE = /^[a-z]{2,20}$/i;

function chanceOf(guess: string, words: readonly string[]): number {
  return (isKey(guess) ? countHolding(guess, words) : Number(words.includes(guess))) / words.length;
}

/** The dictionary's words of the answer's length, the answer among them. */
export function wordsLike(answer: string, dictionary: Dictionary): readonly string[] {
  const words = dictionary(answer.length);
  return words.includes(answer) ? words : [...words, answer];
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
    const best = likeliestLetter(fitting, round.guesses.slice(0, turn).filter(isKey).join(""));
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
