import { memoize } from "./memoize.ts";

// A day is a number: day 1 is 2027-01-01.

const DAY_MS = 86_400_000;
const DAY_ZERO_MS = Date.UTC(2026, 11, 31);

/** Null for a zone that this runtime does not know. */
const calendarIn = memoize(500, (timeZone: string): Intl.DateTimeFormat | null => {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, day: "numeric" });
  } catch {
    return null;
  }
});

// The first use of Intl takes many milliseconds, which a server on UTC need not pay.
export function isTimeZone(zone: string): boolean {
  return zone === "UTC" || (/^[\w+/-]{1,40}$/.test(zone) && calendarIn(zone) !== null);
}

export function dayStart(day: number): Date {
  return new Date(DAY_ZERO_MS + day * DAY_MS);
}

/** The day that it is in a zone, which is never more than one away from UTC's. Before day 1 it is day 1. */
export function dayAt(time: number, zone: string): number {
  const utcDay = Math.floor((time - DAY_ZERO_MS) / DAY_MS);
  const dayOfMonth = zone === "UTC" ? null : Number(calendarIn(zone)?.format(time));
  const local = [utcDay - 1, utcDay + 1].find((day) => dayStart(day).getUTCDate() === dayOfMonth);
  return Math.max(1, local ?? utcDay);
}

export const dateOf = memoize(1000, (day: number): string => dayStart(day).toISOString().slice(0, 10));

/** Null unless the text is a real date, from day 1 on. */
export function dayOf(date: string): number | null {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return null;
  const day = (Date.parse(date) - DAY_ZERO_MS) / DAY_MS;
  return day >= 1 && dateOf(day) === date ? day : null;
}

/** The schedule wraps when it runs out. */
export function scheduled<Item>(schedule: readonly Item[], day: number): Item | undefined {
  return schedule[(day - 1) % schedule.length];
}
