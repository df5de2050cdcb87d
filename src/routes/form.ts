import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import type { Visit } from "./visit.ts";

const MOVE_BYTES = 4096;

/** Hono's csrf() turns away text browsers, which send neither header, and browsers behind a TLS proxy. */
function isOurs({ c, site }: Visit): boolean {
  const fetchSite = c.req.header("sec-fetch-site");
  if (fetchSite) return fetchSite === "same-origin" || fetchSite === "none";
  const origin = c.req.header("origin");
  if (!origin) return true;
  return (
    origin === site.publicUrl?.origin || origin.split("://")[1] === (c.req.header("host") ?? new URL(c.req.url).host)
  );
}

/** Refuses a post from another site, or one over the limit, before its body is read. */
export async function admit(visit: Visit, maxBytes: number, tooLarge: string): Promise<void> {
  if (!isOurs(visit))
    throw new HTTPException(403, { message: "That form came from another site, so nothing was changed." });
  const refuse = (): never => {
    throw new HTTPException(413, { message: tooLarge });
  };
  // bodyLimit makes the adapter build a whole Request, so it is kept for a body of unknown length.
  const length = visit.c.req.header("content-length");
  if (length === undefined) await bodyLimit({ maxSize: maxBytes, onError: refuse })(visit.c, async () => {});
  else if (Number(length) > maxBytes) refuse();
}

export async function readForm(visit: Visit, maxBytes: number = MOVE_BYTES): Promise<URLSearchParams> {
  await admit(visit, maxBytes, "That was too much to send at once, so nothing was changed.");
  return new URLSearchParams(await visit.c.req.raw.text());
}

export function unknownForm(): never {
  throw new HTTPException(400, { message: "That form held nothing that this page knows, so nothing was changed." });
}
