import * as v from "valibot";
import { dateOf } from "../model/daily.ts";
import { NOTICES, type Notice } from "../model/notice.ts";
import { Count, pack, positionIn, unpack } from "../model/packed.ts";
import { randomBelow } from "../model/random.ts";
import { isUntried, record, resultOn } from "../model/stats.ts";
import type { Ending } from "../views/game.tsx";
import type { Html } from "../views/html.ts";
import type { Puzzle } from "./puzzle.ts";
import { redirect, sendFragments } from "./respond.ts";
import { type Found, findSlot, saveSlot } from "./shelf.ts";
import { readStats, writeStats } from "./stats-cookie.ts";
import { isHtmx, originOf, todayOf, type Visit } from "./visit.ts";

/** Whether a round adds to the stats. `on-time` is a daily begun on its own day, and `practice` one tried before. */
const STANDINGS = ["counts", "on-time", "practice"] as const;
type Standing = (typeof STANDINGS)[number];

/** A player at a puzzle: what both games know of a round, apart from the round itself. */
export type Seat = {
  readonly visit: Visit;
  readonly puzzle: Puzzle;
  readonly shelf: Found["shelf"];
  /** Forms carry it, so that a stale tab cannot play into a later round. */
  readonly token: number;
  readonly standing: Standing;
  readonly notice: Notice;
  /** The game's own record of the round, which only that game checks and reads. Null until one is saved. */
  readonly facts: unknown;
};

const StoredSeat = v.strictTuple([Count, positionIn(STANDINGS), positionIn(NOTICES), v.unknown()]);

const NO_COOKIES = "no-cookies";

function standingAt(visit: Visit, { game, day }: Puzzle): Standing {
  if (day === null) return "counts";
  const stats = readStats(visit);
  if (stats && !isUntried(stats[game], day)) return "practice";
  return day === todayOf(visit) ? "on-time" : "counts";
}

/** The seat for a new round. */
export function freshSeat(
  { visit, puzzle, shelf }: Pick<Seat, "visit" | "puzzle" | "shelf">,
  notice: Notice,
  standing: Standing = standingAt(visit, puzzle),
): Seat {
  const token = 1 + randomBelow(2 ** 30, visit.site.random);
  const replay = notice === "none" && standing === "practice";
  return { visit, puzzle, shelf, token, standing, notice: replay ? "replay" : notice, facts: null };
}

export function findSeat(visit: Visit, puzzle: Puzzle): Seat {
  const found = findSlot(visit, puzzle.game, puzzle.key);
  if (found === "damaged") return freshSeat({ visit, puzzle, shelf: [] }, "damaged");
  if (found === "absent") {
    const refused = visit.c.req.method === "POST" || visit.c.req.query(NO_COOKIES) !== undefined;
    return freshSeat({ visit, puzzle, shelf: [] }, refused ? "no-cookies" : "none");
  }
  const { slot, shelf } = found;
  if (!slot) return freshSeat({ visit, puzzle, shelf }, "none");
  const stored = unpack(StoredSeat, slot[2]);
  if (!stored) return freshSeat({ visit, puzzle, shelf }, "damaged");
  const [token, standing, notice, facts] = stored;
  return { visit, puzzle, shelf, token, standing, notice, facts };
}

export const tokenText = ({ token }: Seat): string => String(token);

/** Whether the round is already saved as the one played last. */
export const isLatest = ({ facts, shelf }: Seat): boolean => facts !== null && shelf === null;

export function isCurrent(seat: Seat, form: URLSearchParams): boolean {
  return seat.facts !== null && form.get("round") === tokenText(seat);
}

/** The seat after a form for another round was turned away. A round dealt just now keeps the reason why. */
export function turnedAway(seat: Seat): Seat {
  return seat.facts === null && seat.notice !== "none" ? seat : { ...seat, notice: "stale" };
}

export function saveSeat({ visit, puzzle, shelf, token, standing, notice }: Seat, facts: unknown): void {
  // If this cookie comes back, the browser does keep cookies after all.
  const kept = notice === "no-cookies" ? "stale" : notice;
  const round = pack([token, STANDINGS.indexOf(standing), NOTICES.indexOf(kept), facts]);
  saveSlot(visit, puzzle.game, [puzzle.key, puzzle.day, round], shelf);
}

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

/** Fragments for htmx. For a plain form, a 303 to where the result and the next move are. */
export function answerMove({ visit, puzzle, notice }: Seat, fragments: () => Html): Response {
  if (isHtmx(visit)) return sendFragments(visit, fragments());
  return redirect(visit, `${puzzle.path}${notice === "no-cookies" ? `?${NO_COOKIES}` : ""}#status`);
}
