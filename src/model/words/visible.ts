import { countBits, hasBit } from "../bits.ts";
import { mix, shuffled } from "../random.ts";
import { hintBit, isWon, type Outcome, type Round, tilesOf } from "./round.ts";
import { HINT_KINDS, type HintKind } from "./word-clue.ts";

export type VisibleClue = {
  readonly clue: string;
  readonly letterCount: number;
  readonly wordCount: number;
  /** The answer, once it is solved. */
  readonly answer: string | null;
  /** The fullest hint that was asked for. */
  readonly hint: { readonly kind: HintKind; readonly text: string } | null;
};

export type VisibleTile = { readonly number: number; readonly text: string; readonly picked: boolean };

/** All that a player may see of a round. */
export type VisibleWords = {
  readonly state: "playing" | "won";
  readonly clues: readonly VisibleClue[];
  /** In the board's order. A retired tile leaves a gap, so that the others stay where the player saw them. */
  readonly tiles: readonly (VisibleTile | null)[];
  readonly guess: readonly string[];
  readonly solvedCount: number;
  readonly hintCount: number;
  readonly outcome: Outcome;
  readonly clue: number;
};

export function visibleWords(round: Round): VisibleWords {
  const slices = tilesOf(round);
  const tiles = slices.map(({ text, used }, number) => ({ number, text, picked: used }));
  const clues = round.game.wordClues.map(({ clue, letterCount, wordCount, hints }, index): VisibleClue => {
    const kind = HINT_KINDS.findLast((kind) => hasBit(round.hints, hintBit(index, kind)));
    const answer = hasBit(round.solved, index) ? hints.answer : null;
    return { clue, letterCount, wordCount, answer, hint: kind ? { kind, text: hints[kind] } : null };
  });
  return {
    state: isWon(round) ? "won" : "playing",
    clues,
    tiles: shuffled(tiles, mix(round.seed, round.shuffles)).map((tile) =>
      hasBit(round.retired, tile.number) ? null : tile,
    ),
    guess: round.picked.map((tile) => slices[tile]?.text ?? ""),
    solvedCount: countBits(round.solved),
    hintCount: countBits(round.hints),
    outcome: round.outcome,
    clue: round.clue,
  };
}
