import { spell, widestAlphabet } from "../alphabet.ts";
import { type Bits, countBits, hasBit, NO_BITS, withBit } from "../bits.ts";
import { NUMBER_OF_WORDS } from "../list/list.ts";
import { newSeed, type Random, shuffled } from "../random.ts";
import { tidyLine } from "../text.ts";
import type { GameInfo } from "./game-info.ts";
import { resetSlice, type Slice, tileLetters, useSlice } from "./slice.ts";
import { HINT_KINDS, type HintKind, type WordClue } from "./word-clue.ts";

export const OUTCOMES = [
  "start",
  "picked",
  "spent",
  "too-long",
  "undone",
  "reset",
  "shuffled",
  "right",
  "wrong",
  "solved-before",
  "no-guess",
  "hint",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Move =
  | { readonly kind: "guess" | "undo" | "reset" | "shuffle" }
  | { readonly kind: "pick"; readonly tile: number }
  | { readonly kind: "type"; readonly text: string }
  | { readonly kind: "hint"; readonly clue: number; readonly hint: HintKind };

export type Round = {
  readonly game: GameInfo;
  /** Numbers the tiles. It stays secret, so a tile's number says nothing about its word. */
  readonly seed: number;
  readonly shuffles: number;
  readonly picked: readonly number[];
  readonly retired: Bits;
  readonly solved: Bits;
  readonly hints: Bits;
  readonly outcome: Outcome;
  /** The clue that the outcome is about, where it is about one. */
  readonly clue: number;
};

/** The longest answer, 80 letters, has 40 tiles. */
const LONGEST_GUESS = 40;

export function startRound(game: GameInfo, random: Random): Round {
  const nothingYet = { shuffles: 0, picked: [], retired: NO_BITS, solved: NO_BITS, hints: NO_BITS };
  return { game, seed: newSeed(random), ...nothingYet, outcome: "start", clue: 0 };
}

/** Every tile, by number. One is used while it is in the guess, and for good once it is retired. */
export function tilesOf({ game, seed, picked, retired }: Round): Slice[] {
  return shuffled(game.slices, seed).map((slice, tile) =>
    picked.includes(tile) || hasBit(retired, tile) ? useSlice(slice) : resetSlice(slice),
  );
}

export const isWon = (round: Round): boolean => countBits(round.solved) === NUMBER_OF_WORDS;

export const hintBit = (clue: number, hint: HintKind): number => clue * HINT_KINDS.length + HINT_KINDS.indexOf(hint);

/** Retires the answer's own slices, whichever tiles spelled it. Of tiles that read the same, a picked one goes first. */
function solve(round: Round, clue: number): Round {
  const tiles = tilesOf(round);
  const preferred = [...round.picked, ...tiles.keys()];
  let { retired } = round;
  for (const { text } of round.game.wordClues[clue]?.slices ?? []) {
    const tile = preferred.find((tile) => tiles[tile]?.text === text && !hasBit(retired, tile));
    if (tile !== undefined) retired = withBit(retired, tile);
  }
  return { ...round, picked: [], retired, solved: withBit(round.solved, clue), outcome: "right", clue };
}

/** Tries each way of matching in turn against every unsolved answer. */
function judge(round: Round, ...ways: ((wordClue: WordClue) => boolean)[]): Round {
  const { wordClues } = round.game;
  for (const matches of ways) {
    const clue = wordClues.findIndex((wordClue, clue) => !hasBit(round.solved, clue) && matches(wordClue));
    if (clue >= 0) return solve(round, clue);
  }
  const clue = wordClues.findIndex((wordClue) => ways.some((matches) => matches(wordClue)));
  return { ...round, picked: [], outcome: clue < 0 ? "wrong" : "solved-before", clue: Math.max(clue, 0) };
}

function spelledBy(text: string): (wordClue: WordClue) => boolean {
  return ({ slices }) => slices.map((slice) => slice.text).join("") === text;
}

function guess(round: Round): Round {
  if (round.picked.length === 0) return { ...round, outcome: "no-guess" };
  const tiles = tilesOf(round);
  return judge(round, spelledBy(round.picked.map((tile) => tiles[tile]?.text).join("")));
}

/** A typed answer may leave its accents out, but an exact match comes first: año before ano. */
function typeAnswer(round: Round, text: string): Round {
  const letters = tileLetters(text, round.game.language).join("");
  if (letters === "") return { ...round, outcome: "no-guess" };
  const plain = widestAlphabet(null);
  const spelling = spell(plain, text);
  return judge(round, spelledBy(letters), ({ word }) => spell(plain, word) === spelling);
}

function pick(round: Round, tile: number): Round {
  if (tilesOf(round)[tile]?.used !== false) return { ...round, outcome: "spent" };
  if (round.picked.length >= LONGEST_GUESS) return { ...round, outcome: "too-long" };
  return { ...round, picked: [...round.picked, tile], outcome: "picked" };
}

function giveHint(round: Round, clue: number, hint: HintKind): Round {
  if (hasBit(round.solved, clue)) return { ...round, outcome: "solved-before", clue };
  return { ...round, hints: withBit(round.hints, hintBit(clue, hint)), outcome: "hint", clue };
}

export function play(round: Round, move: Move): Round {
  if (isWon(round)) return round;
  switch (move.kind) {
    case "pick":
      return pick(round, move.tile);
    case "guess":
      return guess(round);
    case "type":
      return typeAnswer(round, tidyLine(move.text));
    case "hint":
      return giveHint(round, move.clue, move.hint);
    case "undo":
      return { ...round, picked: round.picked.slice(0, -1), outcome: round.picked.length ? "undone" : "no-guess" };
    case "reset":
      return { ...round, picked: [], outcome: "reset" };
    case "shuffle":
      return { ...round, shuffles: round.shuffles + 1, outcome: "shuffled" };
  }
}
