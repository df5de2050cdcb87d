import { memoize } from "../memoize.ts";
import { isKey } from "./round.ts";

/** The lower-case words of one length. */
export type Dictionary = (length: number) => readonly string[];

/** From one string for each length, which is only split when a round needs it. */
export function openDictionary(byLength: readonly string[]): Dictionary {
  return memoize(byLength.length, (length) => (byLength[length] ? byLength[length].split(" ") : []));
}

/** What a guess would show if `word` were the answer, as bits: where a letter stands, or 1 for the right word. */
export function replyTo(guess: string, word: string): number {
  if (!isKey(guess)) return Number(guess === word);
  let places = 0;
  for (let place = word.indexOf(guess); place >= 0; place = word.indexOf(guess, place + 1)) places |= 1 << place;
  return places;
}

/** The words that would have answered the guess just as `answer` did. */
export function stillFitting(words: readonly string[], guess: string, answer: string): readonly string[] {
  const reply = replyTo(guess, answer);
  // Most words are sifted by misses, and this is the quickest test for one.
  if (reply === 0 && isKey(guess)) return words.filter((word) => !word.includes(guess));
  return words.filter((word) => replyTo(guess, word) === reply);
}

/** The words, grouped by the reply that each would give. A miss is reply 0. */
export function familiesOf(words: readonly string[], guess: string): Map<number, string[]> {
  const families = new Map<number, string[]>();
  for (const word of words) {
    const reply = replyTo(guess, word);
    const family = families.get(reply);
    if (family) family.push(word);
    else families.set(reply, [word]);
  }
  return families;
}
