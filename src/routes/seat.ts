import * as v from "valibot";
import { NOTICES, type Notice } from "../model/notice.ts";
import { Count, pack, positionIn, unpack } from "../model/packed.ts";
import { randomBelow } from "../model/random.ts";
import { isUntried } from "../model/stats.ts";
import type { Html } from "../views/html.ts";
import type { Puzzle } from "./puzzle.ts";
import { redirect, sendFragments } from "./respond.ts";
import { type Found, findSlot, saveSlot } from "./shelf.ts";
import { readStats } from "./stats-cookie.ts";
import { isHtmx, todayOf, type Visit } from "./visit.ts";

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

/** Fragments for htmx. For a plain form, a 303 to where the result and the next move are. */
export function answerMove({ visit, puzzle, notice }: Seat, fragments: () => Html): Response {
  if (isHtmx(visit)) return sendFragments(visit, fragments());
  return redirect(visit, `${puzzle.path}${notice === "no-cookies" ? `?${NO_COOKIES}` : ""}#status`);
}
