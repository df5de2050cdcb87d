import type { Alphabet } from "../alphabet.ts";
import { characters } from "../text.ts";

/** Empty, or a hidden or visible character and the rest. */
export type Word = null | {
  readonly character: string;
  /** The keys that show it. A space, digit or mark has none, and is visible from the start. */
  readonly keys: string;
  readonly visible: boolean;
  readonly rest: Word;
};

export function hideWord(answer: string, alphabet: Alphabet): Word {
  return characters(answer).reduceRight<Word>((rest, character) => {
    const keys = alphabet.keysFor(character);
    return { character, keys, visible: keys === "", rest };
  }, null);
}

export function holds(word: Word, key: string): boolean {
  return word !== null && (word.keys.includes(key) || holds(word.rest, key));
}

/** Makes every occurrence of the key visible. */
export function reveal(word: Word, key: string): Word {
  if (word === null) return null;
  const { character, keys, visible, rest } = word;
  return { character, keys, visible: visible || keys.includes(key), rest: reveal(rest, key) };
}

export function revealAll(word: Word): Word {
  return word && { ...word, visible: true, rest: revealAll(word.rest) };
}

export function isAllVisible(word: Word): boolean {
  return word === null || (word.visible && isAllVisible(word.rest));
}

export function wordText(word: Word): string {
  return word === null ? "" : (word.visible ? word.character : "-") + wordText(word.rest);
}
