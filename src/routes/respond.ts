import { STYLES } from "../generated/assets.ts";
import { dateOf } from "../model/daily.ts";
import { memoize } from "../model/memoize.ts";
import type { Html } from "../views/html.ts";
import { type Page, renderPage, type Sheet } from "../views/page.tsx";
import { renewStats, resealOldCookies } from "./cookies.ts";
import { todayOf, type Visit, zoneOf } from "./visit.ts";

type HeaderFields = Readonly<Record<string, string>>;

// no-store also makes Back fetch the current board.
const UNCACHED: HeaderFields = { "cache-control": "no-store" };
const HTML: HeaderFields = { ...UNCACHED, "content-type": "text/html; charset=utf-8" };
const FRAGMENT: HeaderFields = { ...HTML, "content-security-policy": "default-src 'none'" };

const pageHeaders = memoize(
  10,
  (sheet: Sheet): HeaderFields => ({
    ...HTML,
    "content-security-policy": [
      "default-src 'none'",
      "script-src 'self'",
      `style-src '${STYLES[sheet].hash}'`,
      "img-src 'self'",
      "connect-src 'self'",
      "form-action 'self'",
      "base-uri 'none'",
      "frame-ancestors 'none'",
    ].join("; "),
    // With no-referrer, plain forms would send "Origin: null".
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
  }),
);

const encodingsIn = memoize(50, (header: string): string[] => {
  const offers = header.toLowerCase().replaceAll(" ", "").split(",");
  return offers.filter((offer) => !/;q=0(?:\.0*)?$/.test(offer)).map((offer) => offer.replace(/;.*/, ""));
});

/** Node's adapter is fastest with a plain object of headers, but that can hold only one cookie. */
function withCookies(visit: Visit, headers: Record<string, string>): HeadersInit {
  resealOldCookies(visit);
  const cookies = [...visit.outgoing.values()];
  if (cookies.length > 1) {
    return [...Object.entries(headers), ...cookies.map((cookie): [string, string] => ["set-cookie", cookie])];
  }
  if (cookies[0]) headers["set-cookie"] = cookies[0];
  return headers;
}

/** The body, compressed if the browser can take it, in which case `headers` is told so. */
export function encode({ c, site }: Visit, headers: Record<string, string>, start: string, rest: string): BodyInit {
  const compressed = site.compress(start, rest, encodingsIn(c.req.header("accept-encoding") ?? ""));
  if (!compressed) return start + rest;
  headers["content-encoding"] = compressed.encoding;
  return compressed.bytes;
}

function send(visit: Visit, status: number, fields: HeaderFields, rest: string, start = ""): Response {
  // V8 is slow to add to an object that was made by spreading.
  const headers = Object.assign({}, fields);
  const body = encode(visit, headers, start, rest);
  return new Response(body, { status, headers: withCookies(visit, headers) });
}

export function sendPage(visit: Visit, page: Page, status = 200, extra?: HeaderFields): Response {
  const { c, settings } = visit;
  // Only an arrival renews the stats. On every page, a slow tab could put old stats back over a new win.
  const arrived = c.req.path === "/" || !c.req.header("referer")?.includes(`//${c.req.header("host")}/`);
  if (arrived) {
    // First, or the renewal would send the stats back under an old key.
    resealOldCookies(visit);
    renewStats(visit);
  }
  const clock = { zone: settings.zone ? "" : zoneOf(visit), today: page.dated ? dateOf(todayOf(visit)) : "" };
  const [start, rest] = renderPage(page, settings, clock);
  const headers = pageHeaders(page.sheet ?? "page");
  return send(visit, status, extra ? { ...headers, ...extra } : headers, rest, start);
}

export function sendFragments(visit: Visit, fragments: Html, status = 200): Response {
  return send(visit, status, FRAGMENT, fragments.toString());
}

export function sendText(visit: Visit, type: string, text: string, extra?: HeaderFields): Response {
  return send(visit, 200, { ...FRAGMENT, "content-type": type, "x-content-type-options": "nosniff", ...extra }, text);
}

/** Addresses are relative, so that no redirect can lead from https to http. */
export function redirect(visit: Visit, location: string, status: 302 | 303 = 303): Response {
  return new Response("", { status, headers: withCookies(visit, { ...UNCACHED, location }) });
}
