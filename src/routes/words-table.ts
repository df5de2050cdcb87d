import * as v from "valibot";
import { perObject } from "../model/memoize.ts";
import { Bytes, Count, checked, positionIn } from "../model/packed.ts";
import { fingerprint, mix } from "../model/random.ts";
import { countHands, dealHand, gameOf, type Hand } from "../model/words/deal.ts";
import type { GameInfo } from "../model/words/game-info.ts";
import { OUTCOMES, type Round, startRound } from "../model/words/round.ts";
import { type WordClue, wordClueText } from "../model/words/word-clue.ts";
import { FIRST_PLACE, type Place, updatePlace } from "./places.ts";
import { findPuzzle } from "./puzzle.ts";
import { findSeat, freshSeat, type Seat, saveSeat } from "./seat.ts";
import type { Visit } from "./visit.ts";

export type Table = { readonly seat: Seat; readonly hand: Hand; readonly round: Round };

const StoredRound = v.strictTuple([
  v.array(Count),
  Count,
  Count,
  Count,
  v.array(Count),
  Bytes,
  Bytes,
  Bytes,
  positionIn(OUTCOMES),
  Count,
]);

const wordFingerprint = perObject((wordClue: WordClue): number => fingerprint(wordClueText(wordClue)));

/** Stored in place of the words, to tell whether the list still has them where it did. */
function gameFingerprint({ wordClues }: GameInfo): number {
  return wordClues.reduce((sum, wordClue) => mix(sum, wordFingerprint(wordClue)), 0);
}

export function deal(seat: Seat): Table {
  const { visit, puzzle } = seat;
  const { list } = puzzle;
  const hands = countHands(list);
  const advance = (place: Place): Place => ({ ...place, handsDealt: place.handsDealt + 1 });
  const { handsDealt, seed } = hands > 1 ? updatePlace(visit, list, advance) : FIRST_PLACE;
  const hand = dealHand(list, handsDealt % hands, mix(seed, Math.floor(handsDealt / hands)));
  return { seat, hand, round: startRound(gameOf(list, hand), visit.site.random) };
}

export function load(visit: Visit): Table {
  const seat = findSeat(visit, findPuzzle(visit, "words"));
  if (seat.facts === null) return deal(seat);
  const stored = checked(StoredRound, seat.facts);
  if (!stored) return deal(freshSeat(seat, "damaged"));
  const [hand, expected, seed, shuffles, picked, retired, solved, hints, outcome, clue] = stored;
  const game = gameOf(seat.puzzle.list, hand);
  if (gameFingerprint(game) !== expected) return deal(freshSeat(seat, "changed"));
  return { seat, hand, round: { game, seed, shuffles, picked, retired, solved, hints, outcome, clue } };
}

export function save({ seat, hand, round }: Table): void {
  const { game, seed, shuffles, picked, retired, solved, hints, clue } = round;
  const outcome = OUTCOMES.indexOf(round.outcome);
  saveSeat(seat, [hand, gameFingerprint(game), seed, shuffles, picked, retired, solved, hints, outcome, clue]);
}
