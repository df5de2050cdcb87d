import { type Bits, hasBit, NO_BITS, withBit } from "./bits.ts";

/** Ten and a half years. Older days are forgotten, so that the stats cookie can never outgrow its limit. */
export const DAY_SET_BYTES = 480;

/** Days at a bit each, counted from day `8 * skipped`. */
export type DaySet = { readonly skipped: number; readonly bits: Bits };

export const NO_DAYS: DaySet = { skipped: 0, bits: NO_BITS };

export function hasDay({ skipped, bits }: DaySet, day: number): boolean {
  return hasBit(bits, day - skipped * 8);
}

export function isForgotten({ skipped, bits }: DaySet, day: number): boolean {
  return day >> 3 < skipped + bits.length - DAY_SET_BYTES;
}

export function withDay(days: DaySet, day: number): DaySet {
  const start = days.bits.length === 0 ? day >> 3 : days.skipped;
  const skipped = Math.min(start, day >> 3);
  const widened = new Uint8Array(start - skipped + days.bits.length);
  widened.set(days.bits, start - skipped);
  const bits = withBit(widened, day - skipped * 8);
  const excess = Math.max(0, bits.length - DAY_SET_BYTES);
  return { skipped: skipped + excess, bits: bits.subarray(excess) };
}
