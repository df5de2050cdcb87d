import { parseCookie } from "cookie";
import type { Context } from "hono";
import { dayAt } from "../model/daily.ts";
import type { Dictionary } from "../model/hangman/dictionary.ts";
import type { Library } from "../model/library.ts";
import { memoize } from "../model/memoize.ts";
import type { Random } from "../model/random.ts";
import { readSettings, type Settings } from "../model/settings.ts";
import type { Keys } from "./seal.ts";

/** Compresses `start + rest`. `start` recurs, so its share of the work can be kept. Null if no encoding suits. */
export type Compress = (
  start: string,
  rest: string,
  accepted: readonly string[],
) => { readonly encoding: string; readonly bytes: Uint8Array<ArrayBuffer> } | null;

/** What is the same for every request. */
export type Site = {
  readonly library: Library;
  readonly dictionary: Dictionary;
  readonly keys: Keys;
  readonly timeZone: string;
  readonly publicUrl: URL | null;
  readonly now: () => number;
  readonly random: Random;
  readonly compress: Compress;
};

/** One request, and the cookies that its response is to set. */
export type Visit = {
  readonly site: Site;
  readonly c: Context;
  readonly cookies: Readonly<Record<string, string | undefined>>;
  readonly outgoing: Map<string, string>;
  readonly settings: Settings;
};

export const SETTINGS_COOKIE = "wp_settings";

const settingsIn = memoize(1000, (cookie: string): Settings => readSettings(new URLSearchParams(cookie)));

export function visitOf(site: Site, c: Context): Visit {
  const cookies = parseCookie(c.req.header("cookie") ?? "");
  return { site, c, cookies, outgoing: new Map(), settings: settingsIn(cookies[SETTINGS_COOKIE] ?? "") };
}

export function zoneOf({ settings, site }: Visit): string {
  return settings.zone || settings.deviceZone || site.timeZone;
}

export function todayOf(visit: Visit): number {
  return dayAt(visit.site.now(), zoneOf(visit));
}

export function isHtmx({ c }: Visit): boolean {
  return c.req.method === "POST" && c.req.header("hx-request") === "true";
}

export function isSecure({ c, site }: Visit): boolean {
  return (
    site.publicUrl?.protocol === "https:" ||
    c.req.url.startsWith("https:") ||
    (c.req.header("x-forwarded-proto")?.startsWith("https") ?? /proto="?https/i.test(c.req.header("forwarded") ?? ""))
  );
}

/** The address that players use, for links that they pass on. */
export function originOf(visit: Visit): string {
  return visit.site.publicUrl?.origin ?? `${isSecure(visit) ? "https" : "http"}://${new URL(visit.c.req.url).host}`;
}
