import * as v from "valibot";
import { answersFingerprint, type List } from "../model/list/list.ts";
import { Count, pack } from "../model/packed.ts";
import { randomBelow } from "../model/random.ts";
import { readSealed, writeSealed } from "./cookies.ts";
import type { Visit } from "./visit.ts";

/** How far a player has come through a list, in both games. It outlasts their rounds. */
export type Place = {
  readonly seed: number;
  readonly wordsDealt: number;
  /** Hangman wins on this pass through the list. */
  readonly wins: number;
  readonly handsDealt: number;
};

export const FIRST_PLACE: Place = { seed: 0, wordsDealt: 0, wins: 0, handsDealt: 0 };

const PLACES_KEPT = 32;
const SEEDS = 2 ** 16;

const StoredPlaces = v.array(v.strictTuple([Count, Count, Count, Count, Count]));

/** Changes the player's place in a list, and returns the place as it was. A list whose answers changed is a new deck. */
export function updatePlace(visit: Visit, list: List, change: (place: Place) => Place): Place {
  const stored = readSealed(visit, "wp_places", StoredPlaces);
  const places = typeof stored === "string" ? [] : stored;
  const key = answersFingerprint(list);
  const [, seed = randomBelow(SEEDS, visit.site.random), wordsDealt = 0, wins = 0, handsDealt = 0] =
    places.find(([other]) => other === key) ?? [];
  const place = { seed, wordsDealt, wins, handsDealt };
  const next = change(place);
  const latest = [key, next.seed, next.wordsDealt, next.wins, next.handsDealt];
  writeSealed(visit, "wp_places", pack([latest, ...places.filter(([other]) => other !== key)].slice(0, PLACES_KEPT)));
  return place;
}
