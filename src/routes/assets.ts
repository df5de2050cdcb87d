import type { Hono } from "hono";
import { ASSETS } from "../generated/assets.ts";
import { encode } from "./respond.ts";
import { type Site, visitOf } from "./visit.ts";

/** These answers are the same for everyone, and never set a cookie. */
export function addAssets(app: Hono, site: Site): void {
  for (const { path, type, text } of Object.values(ASSETS)) {
    app.get(path, (c) => {
      const headers = {
        "content-type": type,
        "cache-control": "public, max-age=31536000, immutable",
        vary: "accept-encoding",
        "x-content-type-options": "nosniff",
      };
      return new Response(encode(visitOf(site, c), headers, text, ""), { headers });
    });
  }

  app.get("/healthz", (c) => c.text("ok\n", 200, { "cache-control": "no-store" }));
}
