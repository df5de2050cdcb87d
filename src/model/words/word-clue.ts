import { MAX_CLUE_LENGTH, MIN_WORD_LENGTH } from "../list/list.ts";
import { characters, isLetterOrDigit, isLongerThan, lowerCase, upperCase } from "../text.ts";
import { type Slice, sliceLetters, sliceText, tileLetters } from "./slice.ts";

const DEFAULT_WORD = "DEFAULT";
const DEFAULT_CLUE = "DEFAULT CLUE";

export const HINT_KINDS = ["letter", "tile", "answer"] as const;
export type HintKind = (typeof HINT_KINDS)[number];

export type WordClue = {
  readonly word: string;
  readonly clue: string;
  readonly slices: readonly Slice[];
  readonly letterCount: number;
  readonly wordCount: number;
  readonly hints: Readonly<Record<HintKind, string>>;
};

export function makeWordClue(given: string | null, clue: string | null, language: string | null = null): WordClue {
  const word = given !== null && tileLetters(given, language).length >= MIN_WORD_LENGTH ? given : DEFAULT_WORD;
  const letters = tileLetters(word, language);
  const slices = sliceLetters(letters);
  return {
    word,
    clue: clue && !isLongerThan(MAX_CLUE_LENGTH, clue) ? clue : DEFAULT_CLUE,
    slices,
    letterCount: letters.length,
    wordCount: word.split(" ").filter((part) => characters(part).some(isLetterOrDigit)).length,
    hints: { letter: letters[0] ?? "", tile: slices[0]?.text ?? "", answer: upperCase(word, language) },
  };
}

export function sameWordClue(a: WordClue, b: WordClue): boolean {
  return lowerCase(a.word, null) === lowerCase(b.word, null);
}

export function wordClueText({ word, clue, slices }: WordClue, style: "terse" | "verbose" = "verbose"): string {
  const terse = `${word}-${clue}\n`;
  return style === "terse" ? terse : `${terse}${slices.map(sliceText).join(" ")}\n`;
}
