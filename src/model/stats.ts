import { type DaySet, hasDay, isForgotten, NO_DAYS, withDay } from "./day-set.ts";
import type { Game } from "./list/list.ts";

/** Wins are charted by misses or by hints, from none to six or more. */
export const CHART_BARS = 7;

/** The first and last of some days in a row, each won on the day. */
export type Run = readonly [first: number, last: number];

export type GameStats = {
  readonly losses: number;
  readonly chart: readonly number[];
  readonly bestStreak: number;
  /** The latest two, since finishing yesterday's round after today's can join them. */
  readonly runs: readonly Run[];
  readonly daysWon: DaySet;
  readonly daysLost: DaySet;
  /** The token of the round counted last, so that a resent move counts once. */
  readonly lastRound: number;
};

export type Stats = Readonly<Record<Game, GameStats>>;

export type Result = {
  readonly round: number;
  readonly won: boolean;
  /** Misses in Hangman, hints in Little Words. */
  readonly score: number;
  /** Null unless the round was a daily. */
  readonly day: number | null;
  readonly onTime: boolean;
};

const NOTHING_PLAYED: GameStats = {
  losses: 0,
  chart: Array.from({ length: CHART_BARS }, () => 0),
  bestStreak: 0,
  runs: [],
  daysWon: NO_DAYS,
  daysLost: NO_DAYS,
  lastRound: 0,
};

export const NO_STATS: Stats = { hangman: NOTHING_PLAYED, words: NOTHING_PLAYED };

export type DayResult = "won" | "lost" | null;

export function resultOn({ daysWon, daysLost }: GameStats, day: number): DayResult {
  if (hasDay(daysWon, day)) return "won";
  return hasDay(daysLost, day) ? "lost" : null;
}

/** Whether a daily's first result may still be to come. */
export function isUntried(stats: GameStats, day: number): boolean {
  return resultOn(stats, day) === null && !isForgotten(stats.daysWon, day) && !isForgotten(stats.daysLost, day);
}

const lengthOf = ([first, last]: Run): number => last - first + 1;

function withRunDay(runs: readonly Run[], day: number): Run[] {
  const first = runs.find(([, last]) => last === day - 1)?.[0] ?? day;
  const last = runs.find(([start]) => start === day + 1)?.[1] ?? day;
  const apart = runs.filter((run) => run[1] < first || run[0] > last);
  return [...apart, [first, last] as const].sort((a, b) => a[0] - b[0]).slice(-2);
}

export function record(stats: GameStats, { round, won, score, day, onTime }: Result): GameStats {
  if (day === null ? round === stats.lastRound : !isUntried(stats, day)) return stats;
  if (!won) {
    const daysLost = day === null ? stats.daysLost : withDay(stats.daysLost, day);
    return { ...stats, lastRound: round, losses: stats.losses + 1, daysLost };
  }
  const bar = Math.min(score, CHART_BARS - 1);
  const runs = day !== null && onTime ? withRunDay(stats.runs, day) : stats.runs;
  return {
    ...stats,
    lastRound: round,
    chart: stats.chart.map((wins, index) => wins + Number(index === bar)),
    daysWon: day === null ? stats.daysWon : withDay(stats.daysWon, day),
    runs,
    bestStreak: Math.max(stats.bestStreak, ...runs.map(lengthOf)),
  };
}

export type Totals = {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly chart: readonly number[];
};

export function totalsOf(stats: GameStats, today: number): Totals {
  const won = stats.chart.reduce((sum, wins) => sum + wins, 0);
  const run = stats.runs.at(-1);
  const alive = run && run[1] >= today - 1 && resultOn(stats, run[1] + 1) !== "lost";
  const { losses, bestStreak, chart } = stats;
  return { played: won + losses, won, streak: alive ? lengthOf(run) : 0, bestStreak, chart };
}
