import { type Alphabet, spell } from "../alphabet.ts";
import { fingerprint } from "../random.ts";
import { characters, tidyLine } from "../text.ts";
import { guessAnswer, guessLetter, type HangmanGame, startGame, stateOf } from "./game.ts";

export const OUTCOMES = ["start", "hit", "miss", "repeat", "not-a-letter", "no-answer", "hint"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Move = { readonly kind: "letter" | "answer"; readonly text: string } | { readonly kind: "hint" };

/** What a round stores. The game follows from it. */
export type Facts = {
  readonly answer: string;
  readonly alphabet: Alphabet;
  /** In order: a key, or the spelling of a whole answer, which is always longer. */
  readonly guesses: readonly string[];
  readonly hinted: boolean;
  readonly outcome: Outcome;
  /** The key that the last move tried, or empty. */
  readonly key: string;
};

export type Round = Facts & { readonly game: HangmanGame };

export const isKey = (guess: string): boolean => guess.length === 1;

/** Kept as a fingerprint unless it could be a dictionary word, so that a round stays small whatever is typed. */
function wholeGuess(alphabet: Alphabet, text: string): string {
  const spelling = spell(alphabet, text);
  return /^[a-z]{2,20}$/.test(spelling) ? spelling : `#${fingerprint(spelling).toString(36)}`;
}

function applyGuess(game: HangmanGame, guess: string, { answer, alphabet }: Facts): HangmanGame {
  return isKey(guess) ? guessLetter(game, guess) : guessAnswer(game, guess === wholeGuess(alphabet, answer));
}

export function replay(facts: Facts): Round {
  const { answer, alphabet, guesses, hinted, outcome, key } = facts;
  const game = guesses.reduce((game, guess) => applyGuess(game, guess, facts), startGame(answer, alphabet));
  return { answer, alphabet, guesses, hinted, outcome, key, game };
}

export function startRound(answer: string, alphabet: Alphabet): Round {
  return replay({ answer, alphabet, guesses: [], hinted: false, outcome: "start", key: "" });
}

/** The guess that a move makes, if any. One letter typed as an answer is a guess at that letter. */
export function guessIn(move: Move, alphabet: Alphabet): string | null {
  if (move.kind === "hint") return null;
  const text = tidyLine(move.text);
  if (characters(text).length === 1) return alphabet.keysFor(text).charAt(0) || null;
  if (move.kind === "letter" || !characters(text).some(alphabet.keysFor)) return null;
  return wholeGuess(alphabet, text);
}

export function play(round: Round, move: Move): Round {
  if (stateOf(round.game) !== "playing") return round;
  if (move.kind === "hint") return { ...round, hinted: true, outcome: "hint", key: "" };

  const guess = guessIn(move, round.alphabet);
  if (guess === null) return { ...round, outcome: move.text.trim() ? "not-a-letter" : "no-answer", key: "" };
  const key = isKey(guess) ? guess : "";
  if (round.guesses.includes(guess)) return { ...round, outcome: "repeat", key };

  const game = applyGuess(round.game, guess, round);
  const outcome = game.body === round.game.body ? "hit" : "miss";
  return { ...round, guesses: [...round.guesses, guess], outcome, key, game };
}
