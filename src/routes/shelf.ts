import * as v from "valibot";
import type { Game } from "../model/list/list.ts";
import { Bytes, Count, pack } from "../model/packed.ts";
import { readSealed, writeSealed } from "./cookies.ts";
import type { Visit } from "./visit.ts";

// One cookie for each game holds its open rounds, the latest first.

/** `round` stays packed until its own puzzle is played. */
export type Slot = readonly [key: number, day: number | null, round: Uint8Array];

const DAILIES_KEPT = 2;
const OTHERS_KEPT = 4;

/** Each game's share of the 6,000 bytes that all cookies may take. Only freak rounds come near it. */
const MAX_BYTES: Record<Game, number> = { hangman: 1400, words: 560 };

const StoredShelf = v.array(v.strictTuple([Count, v.nullable(Count), Bytes]));

export function readShelf(visit: Visit, game: Game): readonly Slot[] | "absent" | "damaged" {
  return readSealed(visit, `wp_${game}`, StoredShelf);
}

/** The dailies with the latest dates, today's and yesterday's, stay however much else is played. */
export function shelve(visit: Visit, game: Game, slot: Slot, shelf: readonly Slot[]): void {
  const slots = [slot, ...shelf.filter(([key]) => key !== slot[0])];
  const dailies = slots.filter(([, day]) => day !== null).sort(([, a], [, b]) => Number(b) - Number(a));
  const pinned = dailies.slice(0, DAILIES_KEPT);
  const others = slots.filter((other) => !pinned.includes(other)).slice(0, OTHERS_KEPT);
  const kept = [...new Set([slot, ...pinned, ...others])];
  let bytes = pack(kept);
  while (bytes.length > MAX_BYTES[game] && kept.pop()) bytes = pack(kept);
  writeSealed(visit, `wp_${game}`, bytes);
}
