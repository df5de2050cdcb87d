import { play, tilesOf } from "../../src/model/words/round.ts";
import { sliceText } from "../../src/model/words/slice.ts";

/** Picks a free tile for each of an answer's slices, and guesses. */
export function spellWithTiles(round, { slices }) {
  const pick = (round, { text }) =>
    play(round, { kind: "pick", tile: tilesOf(round).findIndex((tile) => sliceText(tile) === text) });
  return play(slices.reduce(pick, round), { kind: "guess" });
}
