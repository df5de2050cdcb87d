import type { Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { failurePage } from "../views/failure.tsx";
import { statusUpdate } from "../views/game.tsx";
import { NO_SUCH_PAGE } from "./puzzle.ts";
import { sendFragments, sendPage } from "./respond.ts";
import { isHtmx, type Site, visitOf } from "./visit.ts";

export function addFailures(app: Hono, site: Site): void {
  const explain = (c: Context, status: number, message: string): Response => {
    const visit = visitOf(site, c);
    if (isHtmx(visit)) return sendFragments(visit, statusUpdate(message), status);
    return sendPage(visit, failurePage(status, message, c.req.method === "POST"), status);
  };

  app.notFound((c) => explain(c, 404, NO_SUCH_PAGE));

  app.onError((error, c) => {
    if (error instanceof HTTPException) return explain(c, error.status, error.message);
    // Only the start of the path is logged: the rest of a link is someone's list.
    console.error(`${c.req.method} ${c.req.path.slice(0, 24)} failed:`, error);
    return explain(c, 500, "The fault is ours, and your game is as you left it. Please try again.");
  });
}
