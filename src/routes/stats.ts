import type { Hono } from "hono";
import { NO_STATS, type Stats, totalsOf } from "../model/stats.ts";
import { fromTransferCode, toTransferCode } from "../model/stats-format.ts";
import { type BothTotals, statsPage, transferPage } from "../views/stats.tsx";
import { setCookie } from "./cookies.ts";
import { readForm } from "./form.ts";
import { redirect, sendPage } from "./respond.ts";
import { readStats, writeStats } from "./stats-cookie.ts";
import { type Site, todayOf, type Visit, visitOf } from "./visit.ts";

const TRANSFER_BYTES = 16 * 1024;

function totals(visit: Visit, stats: Stats): BothTotals {
  const today = todayOf(visit);
  return { hangman: totalsOf(stats.hangman, today), words: totalsOf(stats.words, today) };
}

function sendStats(visit: Visit, badCode: string | null): Response {
  const stats = readStats(visit);
  const page = statsPage({
    totals: stats && totals(visit, stats),
    code: stats && stats !== NO_STATS ? toTransferCode(stats) : null,
    badCode,
  });
  return sendPage(visit, page, badCode === null ? 200 : 422);
}

export function addStats(app: Hono, site: Site): void {
  app.get("/stats", (c) => sendStats(visitOf(site, c), null));

  app.post("/stats", async (c) => {
    const visit = visitOf(site, c);
    const form = await readForm(visit, TRANSFER_BYTES);
    const current = readStats(visit);
    if (form.get("do") === "afresh") {
      // The secret may have been put right since the page was shown.
      if (!current) setCookie(visit, "wp_stats", "");
      return redirect(visit, "/stats");
    }
    const code = form.get("code") ?? "";
    const incoming = fromTransferCode(code);
    if (!incoming) return sendStats(visit, code);
    if (form.get("do") !== "replace") {
      return sendPage(visit, transferPage(current && totals(visit, current), totals(visit, incoming), code));
    }
    writeStats(visit, incoming);
    return redirect(visit, "/stats");
  });
}
