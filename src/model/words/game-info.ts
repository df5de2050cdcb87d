import { NUMBER_OF_WORDS } from "../list/list.ts";
import { type Slice, sliceText } from "./slice.ts";
import { type WordClue, wordClueText } from "./word-clue.ts";

export type GameInfo = {
  readonly wordClues: readonly WordClue[];
  readonly slices: readonly Slice[];
  readonly language: string | null;
};

export function makeGameInfo(wordClues: readonly WordClue[], language: string | null = null): GameInfo {
  const seven = wordClues.slice(0, NUMBER_OF_WORDS);
  return { wordClues: seven, slices: ([] as Slice[]).concat(...seven.map(({ slices }) => slices)), language };
}

export function isComplete({ wordClues }: GameInfo): boolean {
  return wordClues.length === NUMBER_OF_WORDS;
}

export function gameInfoText({ wordClues, slices }: GameInfo): string {
  const clueLines = wordClues.map((wordClue) => wordClueText(wordClue, "terse"));
  const sliceLines = slices.map((slice) => `${sliceText(slice)}\n`);
  return ["Cluelist\n", ...clueLines, "\nSlices\n", ...sliceLines].join("");
}
