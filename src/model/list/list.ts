import { type Alphabet, alphabetFor, widestAlphabet } from "../alphabet.ts";
import { perObject } from "../memoize.ts";
import { fingerprint } from "../random.ts";
import { characters, isLetter, isLongerThan, isPlain } from "../text.ts";

export const MIN_WORD_LENGTH = 2;
const MAX_WORD_LENGTH = 80;
export const MAX_CLUE_LENGTH = 120;
const MAX_TITLE_LENGTH = 80;
export const NUMBER_OF_WORDS = 7;

export const GAMES = ["hangman", "words"] as const;
export type Game = (typeof GAMES)[number];

export type Entry = { readonly answer: string; readonly clue: string | null };

export type List = {
  readonly title: string | null;
  readonly language: string | null;
  readonly entries: readonly Entry[];
};

/** A problem with the whole list has no line. */
export type Problem = { readonly line: number | null; readonly message: string };

export const cluedEntries = perObject((list: List): readonly Entry[] =>
  list.entries.filter(({ clue }) => clue !== null),
);

export const listAlphabet = perObject((list: List): Alphabet => {
  const answers = list.entries.map(({ answer }) => answer);
  return alphabetFor(answers, list.language);
});

export const answersFingerprint = perObject((list: List): number =>
  fingerprint(list.entries.map(({ answer }) => answer).join("\n")),
);

export function playableGames(list: List): Game[] {
  if (cluedEntries(list).length >= NUMBER_OF_WORDS) return ["hangman", "words"];
  return list.entries.length > 0 ? ["hangman"] : [];
}

export function isLanguageTag(text: string): boolean {
  return /^[a-z]{2,3}(-[a-z\d]{2,8}){0,2}$/i.test(text);
}

/** Someone's text as a message shows it. */
export function cite(text: string): string {
  return `“${isLongerThan(50, text) ? `${[...text.slice(0, 100)].slice(0, 40).join("")}…` : text}”`;
}

/** Why an answer cannot be played, with the remedy. */
export function answerProblem(answer: string, language: string | null): string | null {
  if (answer === "") return "There is no answer. Write one before the clue.";
  if (isLongerThan(MAX_WORD_LENGTH, answer)) {
    return `${cite(answer)} is over ${MAX_WORD_LENGTH} characters long. Shorten it.`;
  }
  if (answer.includes("\ufffd")) {
    return `${cite(answer)} has lost a character, as happens to text that was not saved as UTF-8. Type it again.`;
  }
  if (isPlain(answer) && /[a-z].*[a-z]/i.test(answer)) return null;
  const letters = characters(answer).filter(isLetter);
  const { keysFor } = widestAlphabet(language);
  const keyless = letters.find((letter) => keysFor(letter) === "");
  if (keyless) return `There is no key for “${keyless}” in ${cite(answer)}. Use Latin, Greek or Cyrillic letters.`;
  return letters.length < MIN_WORD_LENGTH ? `${cite(answer)} is too short. An answer needs two letters.` : null;
}

export function clueProblem(clue: string): string | null {
  return isLongerThan(MAX_CLUE_LENGTH, clue)
    ? `The clue is over ${MAX_CLUE_LENGTH} characters long. Shorten it.`
    : null;
}

export function titleProblem(title: string): string | null {
  return isLongerThan(MAX_TITLE_LENGTH, title)
    ? `The title is over ${MAX_TITLE_LENGTH} characters long. Shorten it.`
    : null;
}

const cluesByAnswer = perObject((list: List) => new Map(cluedEntries(list).map(({ answer, clue }) => [answer, clue])));

export function clueFor(list: List, answer: string): string | null {
  return cluesByAnswer(list).get(answer) ?? null;
}
