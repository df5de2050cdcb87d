import fc from "fast-check";
import { expect, test } from "vitest";
import { dateOf, dayAt, dayOf, scheduled } from "../../src/model/daily.ts";
import { hasDay, NO_DAYS, withDay } from "../../src/model/day-set.ts";
import { isUntried, NO_STATS, record, totalsOf } from "../../src/model/stats.ts";
import { fromTransferCode, toTransferCode } from "../../src/model/stats-format.ts";

const win = (day) => ({ round: day, won: true, score: 0, day, onTime: true });
const after = (results) => results.reduce(record, NO_STATS.hangman);

test.each([
  ["2027-03-14T05:30Z", "America/New_York", "2027-03-14"],
  ["2027-03-15T04:30Z", "America/New_York", "2027-03-15"],
  ["2027-06-01T10:30Z", "Pacific/Kiritimati", "2027-06-02"],
  ["2027-06-01T10:30Z", "Pacific/Pago_Pago", "2027-05-31"],
  ["2026-12-25T00:00Z", "UTC", "2027-01-01"],
])("at %s it is, in %s, %s", (time, zone, date) => expect(dateOf(dayAt(Date.parse(time), zone))).toBe(date));

test("only real dates from day 1 are days", () => {
  expect(["2027-01-01", "2028-02-29", "2027-02-29", "2026-12-31", "2027-13-01", "soon"].map(dayOf)).toEqual([
    1,
    425,
    null,
    null,
    null,
    null,
  ]);
});

test("the schedule wraps", () => expect([1, 3, 4].map((day) => scheduled([..."abc"], day))).toEqual([..."aca"]));

test("yesterday's round, finished after today's, joins the streak", () => {
  expect(totalsOf(after([1, 2, 4, 3].map(win)), 4)).toMatchObject({ streak: 4, bestStreak: 4 });
});

test("losing today's daily ends the streak at once", () => {
  expect(totalsOf(after([win(1), { ...win(2), won: false }]), 2)).toMatchObject({
    played: 2,
    streak: 0,
    bestStreak: 1,
  });
});

test("a set of days holds just what was put in, in any order", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 200 })), (days) => {
      const set = days.reduce(withDay, NO_DAYS);
      for (let day = 1; day <= 210; day++) expect(hasDay(set, day)).toBe(days.includes(day));
    }),
    { numRuns: 50 },
  );
});

test("a day too old to be remembered cannot be counted again", () => {
  const stats = after([win(1), win(20_000)]);
  expect(stats.daysWon.bits.length).toBeLessThanOrEqual(480);
  expect([isUntried(stats, 1), isUntried(stats, 19_999)]).toEqual([false, true]);
});

test("a transfer code survives being wrapped, and not being cut", () => {
  const stats = { ...NO_STATS, hangman: after([1, 2, 9].map(win)) };
  const code = toTransferCode(stats);
  expect(fromTransferCode(` ${code.slice(0, 20)}\r\n${code.slice(20)}`)).toEqual(stats);
  expect(fromTransferCode(code.slice(0, -2))).toBeNull();
});
