import { dateOf } from "../model/daily.ts";
import { isUntried, record, resultOn } from "../model/stats.ts";
import type { Ending } from "../views/result.tsx";
import type { Seat } from "./seat.ts";
import { readStats, writeStats } from "./stats-cookie.ts";
import { originOf, todayOf } from "./visit.ts";

export function isCounted({ puzzle, standing }: Seat): boolean {
  return puzzle.kind !== "link" && puzzle.kind !== "devious" && standing !== "practice";
}

/** Adds a finished round to the stats. The seat comes back as practice if its day turns out to have a result already. */
export function countResult(seat: Seat, won: boolean, score: number): Seat {
  const { visit, puzzle, token, standing } = seat;
  const stats = isCounted(seat) && readStats(visit);
  if (!stats) return seat;
  const { game, day } = puzzle;
  if (day !== null && !isUntried(stats[game], day)) return { ...seat, standing: "practice" };
  // Today's round may have been dealt before the player's zone was known, and so not be marked on-time.
  const onTime = day !== null && day >= todayOf(visit) - (standing === "on-time" ? 1 : 0);
  writeStats(visit, { ...stats, [game]: record(stats[game], { round: token, won, score, day, onTime }) });
  return seat;
}

export function endingOf(seat: Seat): Ending {
  const { visit, puzzle } = seat;
  const stats = isCounted(seat) || puzzle.day !== null ? readStats(visit) : undefined;
  const otherGame = puzzle.game === "hangman" ? "words" : "hangman";
  const otherDailyWaits = puzzle.day !== null && !(stats && resultOn(stats[otherGame], todayOf(visit)));
  const shareable = puzzle.day !== null && seat.standing !== "practice";
  return {
    statsLocked: stats === null,
    nextDaily: otherDailyWaits ? otherGame : null,
    shareUrl: shareable ? `${originOf(visit)}/${puzzle.game}/daily/${dateOf(puzzle.day)}` : null,
  };
}
