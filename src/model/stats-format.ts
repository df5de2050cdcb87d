import * as v from "valibot";
import { type CodeFormat, fromCode, toCode } from "./code.ts";
import { DAY_SET_BYTES, type DaySet } from "./day-set.ts";
import { Bytes, Count, pack, unpack } from "./packed.ts";
import { CHART_BARS, type GameStats, type Stats } from "./stats.ts";

// How the stats cookie and a transfer code hold stats. Anyone can make a code, so every part is bounded.

const TRANSFER_FORMAT: CodeFormat = { prefix: "T1", maxLength: 3000, maxBytes: 2200 };

const Day = v.pipe(Count, v.maxValue(1_000_000));

const StoredDays = v.pipe(
  v.strictTuple([Day, v.pipe(Bytes, v.maxLength(DAY_SET_BYTES))]),
  v.transform(([skipped, bits]): DaySet => ({ skipped, bits })),
);

const StoredRun = v.pipe(
  v.strictTuple([Day, Day]),
  v.check(([first, last]) => first <= last),
);

const StoredGame = v.pipe(
  v.strictTuple([
    Count,
    v.pipe(v.array(Count), v.length(CHART_BARS)),
    Count,
    v.pipe(v.array(StoredRun), v.maxLength(2)),
    StoredDays,
    StoredDays,
    Count,
  ]),
  v.transform(
    ([losses, chart, bestStreak, runs, daysWon, daysLost, lastRound]): GameStats => ({
      losses,
      chart,
      bestStreak,
      runs,
      daysWon,
      daysLost,
      lastRound,
    }),
  ),
);

export const StoredStats: v.GenericSchema<unknown, Stats> = v.pipe(
  v.strictTuple([StoredGame, StoredGame]),
  v.transform(([hangman, words]) => ({ hangman, words })),
  // Little Words cannot be lost, and the cookie's size counts on that.
  v.check(({ words }) => words.daysLost.bits.length === 0),
);

export function storeStats({ hangman, words }: Stats): unknown {
  return [hangman, words].map(({ losses, chart, bestStreak, runs, daysWon, daysLost, lastRound }) => [
    losses,
    chart,
    bestStreak,
    runs,
    [daysWon.skipped, daysWon.bits],
    [daysLost.skipped, daysLost.bits],
    lastRound,
  ]);
}

export function toTransferCode(stats: Stats): string {
  const code = toCode(TRANSFER_FORMAT, pack(storeStats(stats)));
  if (code === null) throw new Error("Stats outgrew the transfer code");
  return code;
}

/** White space is ignored, since mail programs wrap long lines. */
export function fromTransferCode(code: string): Stats | null {
  const bytes = fromCode(TRANSFER_FORMAT, code.replace(/\s+/g, ""));
  return bytes && unpack(StoredStats, bytes);
}
