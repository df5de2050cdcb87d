import * as v from "valibot";
import { alphabetById } from "../model/alphabet.ts";
import { startDevious } from "../model/hangman/devious.ts";
import { OUTCOMES, type Round, replay, startRound } from "../model/hangman/round.ts";
import { listAlphabet } from "../model/list/list.ts";
import { Count, checked, positionIn } from "../model/packed.ts";
import { mix, shuffledIndex } from "../model/random.ts";
import { FIRST_PLACE, type Place, updatePlace } from "./places.ts";
import { findPuzzle } from "./puzzle.ts";
import { findSeat, freshSeat, type Seat, saveSeat } from "./seat.ts";
import type { Visit } from "./visit.ts";

export type Table = {
  readonly seat: Seat;
  readonly round: Round;
  /** How many words of this list were dealt before this one, over all passes through it. */
  readonly position: number;
  /** Wins before this word on this pass. For a pass's first word, those of the pass before. */
  readonly wins: number;
};

// The answer itself is stored, so an open round survives an edit of its list.
const StoredRound = v.strictTuple([
  v.string(),
  v.string(),
  v.string(),
  v.boolean(),
  positionIn(OUTCOMES),
  v.string(),
  Count,
  Count,
]);

export function deal(seat: Seat): Table {
  const { visit, puzzle } = seat;
  const { list, length } = puzzle;
  if (length !== null) return { seat, round: startDevious(visit.site.dictionary, length), position: 0, wins: 0 };
  const size = list.entries.length;
  const advance = (place: Place): Place => ({
    ...place,
    wordsDealt: place.wordsDealt + 1,
    wins: place.wordsDealt % size === 0 ? 0 : place.wins,
  });
  const { wordsDealt: position, wins, seed } = size > 1 ? updatePlace(visit, list, advance) : FIRST_PLACE;
  const entry = list.entries[shuffledIndex(position % size, size, mix(seed, Math.floor(position / size)))];
  return { seat, round: startRound(entry?.answer ?? "", listAlphabet(list)), position, wins };
}

export function load(visit: Visit): Table {
  const seat = findSeat(visit, findPuzzle(visit, "hangman"));
  if (seat.facts === null) return deal(seat);
  const stored = checked(StoredRound, seat.facts);
  if (!stored) return deal(freshSeat(seat, "damaged"));
  const [answer, alphabet, guessed, hinted, outcome, key, position, wins] = stored;
  const guesses = guessed === "" ? [] : guessed.split(" ");
  return {
    seat,
    round: replay({ answer, alphabet: alphabetById(alphabet), guesses, hinted, outcome, key }),
    position,
    wins,
  };
}

export function save({ seat, round, position, wins }: Table): void {
  const { answer, alphabet, guesses, hinted, outcome, key } = round;
  saveSeat(seat, [answer, alphabet.id, guesses.join(" "), hinted, OUTCOMES.indexOf(outcome), key, position, wins]);
}
