import { dayStart } from "../model/daily.ts";
import type { Game } from "../model/list/list.ts";

export const GAME_NAMES: Record<Game, string> = { hangman: "Hangman", words: "00000111 Little Words" };
export const SHORT_NAMES: Record<Game, string> = { hangman: "Hangman", words: "Little Words" };

const MONTHS = "January February March April May June July August September October November December".split(" ");

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export const countMisses = (number: number): string => count(number, "miss", "misses");

export function answerSize({ letterCount, wordCount }: { letterCount: number; wordCount: number }): string {
  return wordCount > 1 ? `${letterCount} letters, ${wordCount} words` : `${letterCount} letters`;
}

export function dateInWords(day: number): string {
  const date = dayStart(day);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}
