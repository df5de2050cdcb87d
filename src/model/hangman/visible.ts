import type { Alphabet } from "../alphabet.ts";
import { countVisible, PARTS } from "./body.ts";
import { stateOf } from "./game.ts";
import { isKey, type Outcome, type Round } from "./round.ts";
import { holds } from "./word.ts";

/** `missed` is a letter that only the end of a lost round showed. */
export type Cell = { readonly kind: "hidden" | "found" | "missed" | "given"; readonly text: string };

/** All that a player may see of a round. */
export type VisibleHangman = {
  readonly state: "playing" | "won" | "lost";
  readonly cells: readonly Cell[];
  readonly alphabet: Alphabet;
  readonly hits: string;
  readonly wrongKeys: string;
  /** Whether each guess was right, in order. */
  readonly trail: readonly boolean[];
  readonly misses: number;
  readonly missesLeft: number;
  readonly outcome: Outcome;
  readonly key: string;
  readonly hinted: boolean;
  readonly hasClue: boolean;
  readonly clue: string | null;
  readonly answer: string | null;
};

export function visibleHangman(round: Round, clue: string | null): VisibleHangman {
  const { game, guesses, alphabet, outcome, key, hinted } = round;
  const state = stateOf(game);
  const over = state !== "playing";
  const cells: Cell[] = [];
  for (let word = game.word; word !== null; word = word.rest) {
    if (word.visible) cells.push({ kind: word.keys ? "found" : "given", text: word.character });
    else cells.push(over ? { kind: "missed", text: word.character } : { kind: "hidden", text: "-" });
  }
  const trail = guesses.map((guess, turn) =>
    isKey(guess) ? holds(game.word, guess) : state === "won" && turn === guesses.length - 1,
  );
  const misses = countVisible(game.body);
  return {
    state,
    cells,
    alphabet,
    hits: guesses.filter((guess, turn) => isKey(guess) && trail[turn]).join(""),
    wrongKeys: guesses.filter((guess, turn) => isKey(guess) && !trail[turn]).join(""),
    trail,
    misses,
    missesLeft: PARTS.length - misses,
    outcome,
    key,
    hinted,
    hasClue: clue !== null,
    clue: hinted || over ? clue : null,
    answer: over ? round.answer : null,
  };
}
