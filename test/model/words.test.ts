import fc from "fast-check";
import { expect, test } from "vitest";
import { readList } from "../../src/model/list/read.ts";
import { countHands, dealHand, gameOf } from "../../src/model/words/deal.ts";
import { gameInfoText, isComplete, makeGameInfo } from "../../src/model/words/game-info.ts";
import { isWon, play, startRound } from "../../src/model/words/round.ts";
import { makeSlice, resetSlice, sliceText, useSlice } from "../../src/model/words/slice.ts";
import { visibleWords } from "../../src/model/words/visible.ts";
import { makeWordClue, sameWordClue, wordClueText } from "../../src/model/words/word-clue.ts";
import { library, seededRandom } from "../support/site.ts";
import { spellWithTiles } from "../support/tiles.ts";

const slices = (word, language) => makeWordClue(word, "clue", language).slices.map(sliceText).join(" ");
const gameWith = (words) => makeGameInfo(words.map((word) => makeWordClue(word, "clue")));
const FILLERS = ["moon", "star", "tree", "fish", "bird"];

test.each([
  ["ox", "OX"],
  ["cat", "CAT"],
  ["planet", "PLA NET"],
  ["elephant", "EL EP HA NT"],
  ["giraffe", "GIR AF FE"],
  ["ice-cream van", "ICE CR EA MV AN"],
  ["R2 D2", "R2 D2"],
  ["Straße", "STR AS SE"],
  ["cafe\u0301", "CA FÉ"],
  ["ẹ́kọ́", "Ẹ́KỌ́"],
])("%s is cut into %s", (word, expected) => expect(slices(word)).toBe(expected));

test("Turkish keeps the dot on its I", () => expect(slices("ilik", "tr")).toBe("İL İK"));

test("a slice is empty while it is used", () => {
  const used = useSlice(makeSlice("AB"));
  expect([sliceText(used), sliceText(resetSlice(used))]).toEqual(["", "AB"]);
});

test("a WordClue has hints, two texts and defaults", () => {
  const giraffe = makeWordClue("Giraffe", "A tall order");
  expect(giraffe.hints).toEqual({ letter: "G", tile: "GIR", answer: "GIRAFFE" });
  expect(wordClueText(giraffe, "terse")).toBe("Giraffe-A tall order\n");
  expect(wordClueText(giraffe)).toBe("Giraffe-A tall order\nGIR AF FE\n");
  expect(sameWordClue(giraffe, makeWordClue("GIRAFFE", "other"))).toBe(true);
  expect(sameWordClue(giraffe, makeWordClue("zebra", "A tall order"))).toBe(false);
  for (const [word, clue] of [
    [null, null],
    ["x", ""],
    ["", "c".repeat(121)],
  ]) {
    expect(makeWordClue(word, clue)).toMatchObject({ word: "DEFAULT", clue: "DEFAULT CLUE" });
  }
});

test("Mixed Bag has its 20 slices", () => {
  const list = library.named("mixed-bag");
  const game = gameOf(list, dealHand(list, 0, 0));
  const expected = "BRO WS ER BUL LO CK FAU LT BR OO KL YN ACR OB AT GRO SS IMP REC ISE ".replaceAll(" ", "\n");
  expect(gameInfoText(game).split("\n\nSlices\n")[1]).toBe(expected);
  expect([isComplete(game), isComplete(gameWith(FILLERS))]).toEqual([true, false]);
});

test("a typed answer may leave out accents, and an exact one comes first", () => {
  const round = startRound(gameWith(["año", "ano", "Fußball", "cœur", ...FILLERS]), seededRandom());
  const solvedBy = (text) => visibleWords(play(round, { kind: "type", text })).clues.findIndex(({ answer }) => answer);
  expect(["año", "ANO", "an\u0303o", "fussball", " coeur ", "nope"].map(solvedBy)).toEqual([0, 1, 0, 2, 3, -1]);
});

const anyMove = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constant("pick"), tile: fc.nat(24) }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom("guess", "guess", "undo", "reset", "shuffle") }) },
  fc.record({ kind: fc.constant("type"), text: fc.stringMatching(/^[ab]{0,5}$/) }),
  fc.record({ kind: fc.constant("hint"), clue: fc.nat(6), hint: fc.constantFrom("letter", "tile", "answer") }),
);

test("any complete game can be won with its tiles after any moves", () => {
  // Two letters make many tiles alike, so that answers are often spelled with each other's.
  const words = fc.uniqueArray(fc.stringMatching(/^[ab]{2,8}$/), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(words, fc.array(anyMove, { maxLength: 80, size: "max" }), fc.nat(), (words, moves, seed) => {
      let round = [...moves, { kind: "reset" }].reduce(play, startRound(gameWith(words), seededRandom(seed)));
      for (const [clue, wordClue] of round.game.wordClues.entries()) {
        if (!visibleWords(round).clues[clue].answer) round = spellWithTiles(round, wordClue);
      }
      expect(isWon(round)).toBe(true);
      expect(visibleWords(round).tiles.filter(Boolean)).toEqual([]);
    }),
  );
});

test("dealing shows every answer before any comes twice, in 20 tiles where the list allows", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 2, max: 14 }), { minLength: 7, maxLength: 60 }),
      fc.nat(),
      (lengths, seed) => {
        const entries = lengths.map((length) => ({ answer: "a".repeat(length), clue: "clue" }));
        const list = { title: null, language: null, entries };
        const hands = Array.from({ length: countHands(list) }, (_, number) => dealHand(list, number, seed));
        for (const hand of hands) expect(new Set(hand).size).toBe(7);
        expect(new Set(hands.flat()).size).toBe(entries.length);
        expect(new Set(hands.slice(0, -1).flat()).size).toBe((hands.length - 1) * 7);
        const sizes = entries.map(({ answer }) => slices(answer).split(" ").length).sort((a, b) => a - b);
        const fewest = sizes.slice(0, 7).reduce((sum, size) => sum + size);
        expect(gameOf(list, hands[0]).slices.length).toBeLessThanOrEqual(Math.max(20, fewest));
      },
    ),
  );
});

test("answers with no clue are not dealt", () => {
  const { list } = readList(`bare - \n${["ox", "hen", ...FILLERS].map((word) => `${word} - clue`).join("\n")}`);
  expect(gameOf(list, dealHand(list, 0, 1)).wordClues.map(({ word }) => word)).toEqual(["ox", "hen", ...FILLERS]);
});
