import * as v from "valibot";
import type { Game } from "../model/list/list.ts";
import { Bytes, Count, pack } from "../model/packed.ts";
import { readSealed, writeSealed } from "./cookies.ts";
import type { Visit } from "./visit.ts";

// Each game has two cookies: the round played last, and a shelf of all its rounds as they were when that one was
// taken up. So the usual move opens and sends only one small cookie.

/** `round` stays packed until its own puzzle is played. */
export type Slot = readonly [key: number, day: number | null, round: Uint8Array];

/** `shelf` is null where the latest round is the one wanted, and the shelf has been left shut. */
export type Found = { readonly slot: Slot | undefined; readonly shelf: readonly Slot[] | null };

const DAILIES_KEPT = 2;
const OTHERS_KEPT = 4;

/** Each game's share of the 6,000 bytes that all cookies may take. Only rounds on very long answers come near it. */
const MAX_BYTES: Record<Game, number> = { hangman: 1300, words: 540 };

/** A round can grow to this size without the shelf having to make room. */
const USUAL_BYTES = 100;

const StoredSlot = v.strictTuple([Count, v.nullable(Count), Bytes]);
const StoredShelf = v.array(StoredSlot);

const inFront = (slot: Slot, shelf: readonly Slot[]): Slot[] => [slot, ...shelf.filter(([key]) => key !== slot[0])];

function readShelf(visit: Visit, game: Game): readonly Slot[] {
  const shelf = readSealed(visit, `wp_${game}_shelf`, StoredShelf);
  return typeof shelf === "string" ? [] : shelf;
}

export function findSlot(visit: Visit, game: Game, wanted: number): Found | "absent" | "damaged" {
  const latest = readSealed(visit, `wp_${game}`, StoredSlot);
  if (typeof latest === "string") return latest;
  if (latest[0] === wanted) return { slot: latest, shelf: null };
  const shelf = inFront(latest, readShelf(visit, game));
  return { slot: shelf.find(([key]) => key === wanted), shelf };
}

/** The dailies with the latest dates, today's and yesterday's, stay however much else is played. */
function packShelf(slots: readonly Slot[], maxBytes: number): Uint8Array {
  const dailies = slots.filter(([, day]) => day !== null).sort(([, a], [, b]) => Number(b) - Number(a));
  const pinned = dailies.slice(0, DAILIES_KEPT);
  const kept = [...pinned, ...slots.filter((slot) => !pinned.includes(slot)).slice(0, OTHERS_KEPT)];
  let bytes = pack(kept);
  while (bytes.length > maxBytes && kept.pop()) bytes = pack(kept);
  return bytes;
}

export function saveSlot(visit: Visit, game: Game, slot: Slot, shelf: Found["shelf"]): void {
  const latest = pack(slot);
  writeSealed(visit, `wp_${game}`, latest);
  if (shelf === null && latest.length <= USUAL_BYTES) return;
  const room = MAX_BYTES[game] - Math.max(latest.length, USUAL_BYTES);
  writeSealed(visit, `wp_${game}_shelf`, packShelf(inFront(slot, shelf ?? readShelf(visit, game)), room));
}
