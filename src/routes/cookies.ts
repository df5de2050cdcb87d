import type { GenericSchema } from "valibot";
import { unpack } from "../model/packed.ts";
import { type Settings, writeSettings } from "../model/settings.ts";
import { seal, unseal } from "./seal.ts";
import { isSecure, SETTINGS_COOKIE, type Visit } from "./visit.ts";

const SEALED_COOKIES = [
  "wp_hangman",
  "wp_hangman_shelf",
  "wp_words",
  "wp_words_shelf",
  "wp_places",
  "wp_stats",
] as const;
export type SealedCookie = (typeof SEALED_COOKIES)[number];

/** 400 days, the longest that browsers allow. */
const LIFE_SECONDS = 34_560_000;
const SEALED_TEXT = /^[\w.+/=-]{1,4000}$/;

/** An empty value removes the cookie. */
export function setCookie(visit: Visit, name: string, value: string): void {
  const secure = isSecure(visit) ? "; Secure" : "";
  const life = value === "" ? 0 : LIFE_SECONDS;
  visit.outgoing.set(name, `${name}=${value}; Max-Age=${life}; Path=/; HttpOnly; SameSite=Lax${secure}`);
}

export function writeSealed(visit: Visit, name: SealedCookie, bytes: Uint8Array): void {
  setCookie(visit, name, seal(visit.site.keys, name, bytes));
}

export function readSealed<Value>(
  { cookies, site }: Visit,
  name: SealedCookie,
  shape: GenericSchema<unknown, Value>,
): Value | "absent" | "damaged" {
  const text = cookies[name];
  if (text === undefined) return "absent";
  const opened = unseal(site.keys, name, text);
  return (opened && unpack(shape, opened.bytes)) ?? "damaged";
}

/** While an old secret is still listed, one visit moves all of a player's cookies to the new one. */
export function resealOldCookies(visit: Visit): void {
  if (visit.site.keys.length === 1) return;
  for (const name of SEALED_COOKIES) {
    const opened = visit.outgoing.has(name) ? null : unseal(visit.site.keys, name, visit.cookies[name] ?? "");
    if (opened?.oldKey) writeSealed(visit, name, opened.bytes);
  }
}

/** Sends the stats back, unopened, to start their 400 days again. */
export function renewStats(visit: Visit): void {
  const value = visit.cookies.wp_stats ?? "";
  if (!visit.outgoing.has("wp_stats") && SEALED_TEXT.test(value)) setCookie(visit, "wp_stats", value);
}

/** Settings hold nothing secret, so they are not sealed, and they outlive a change of secret. */
export function saveSettings(visit: Visit, settings: Settings): void {
  setCookie(visit, SETTINGS_COOKIE, encodeURIComponent(writeSettings(settings)));
}

export function eraseCookies(visit: Visit): void {
  for (const name of [...SEALED_COOKIES, SETTINGS_COOKIE]) setCookie(visit, name, "");
}
