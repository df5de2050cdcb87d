import * as v from "valibot";
import type { Game } from "../model/list/list.ts";
import { NOTICES, type Notice } from "../model/notice.ts";
import { Count, pack, positionIn } from "../model/packed.ts";
import { readSealed, writeSealed } from "./cookies.ts";
import type { Visit } from "./visit.ts";

// One cookie for each game holds its open rounds, the latest first.

/** Whether a round adds to the stats. `on-time` is a daily begun on its own day, and `practice` one tried before. */
export const STANDINGS = ["counts", "on-time", "practice"] as const;
export type Standing = (typeof STANDINGS)[number];

export type Slot = {
  readonly key: number;
  readonly day: number | null;
  /** Forms carry it, so that a stale tab cannot play into a later round. */
  readonly token: number;
  readonly standing: Standing;
  readonly notice: Notice;
  /** The game's own facts, which only that game's route checks and reads. */
  readonly facts: unknown;
};

const DAILIES_KEPT = 2;
const OTHERS_KEPT = 4;

/** Each game's share of the 6,000 bytes that all cookies may take. Only freak rounds come near it. */
const MAX_BYTES: Record<Game, number> = { hangman: 1400, words: 560 };

const StoredShelf = v.array(
  v.pipe(
    v.strictTuple([Count, v.nullable(Count), Count, positionIn(STANDINGS), positionIn(NOTICES), v.unknown()]),
    v.transform(([key, day, token, standing, notice, facts]): Slot => ({ key, day, token, standing, notice, facts })),
  ),
);

export function readShelf(visit: Visit, game: Game): readonly Slot[] | "absent" | "damaged" {
  return readSealed(visit, `wp_${game}`, StoredShelf);
}

function packShelf(slots: readonly Slot[]): Uint8Array {
  return pack(
    slots.map(({ key, day, token, standing, notice, facts }) => [
      key,
      day,
      token,
      STANDINGS.indexOf(standing),
      NOTICES.indexOf(notice),
      facts,
    ]),
  );
}

/** The dailies with the latest dates, today's and yesterday's, stay however much else is played. */
export function shelve(visit: Visit, game: Game, slot: Slot, shelf: readonly Slot[]): void {
  const slots = [slot, ...shelf.filter(({ key }) => key !== slot.key)];
  const dailies = slots.filter(({ day }) => day !== null).sort((a, b) => Number(b.day) - Number(a.day));
  const pinned = dailies.slice(0, DAILIES_KEPT);
  const others = slots.filter((other) => !pinned.includes(other)).slice(0, OTHERS_KEPT);
  const kept = [...new Set([slot, ...pinned, ...others])];
  let bytes = packShelf(kept);
  while (bytes.length > MAX_BYTES[game] && kept.pop()) bytes = packShelf(kept);
  writeSealed(visit, `wp_${game}`, bytes);
}
