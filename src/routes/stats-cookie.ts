import { perObject } from "../model/memoize.ts";
import { pack } from "../model/packed.ts";
import { NO_STATS, type Stats } from "../model/stats.ts";
import { StoredStats, storeStats } from "../model/stats-format.ts";
import { readSealed, writeSealed } from "./cookies.ts";
import type { Visit } from "./visit.ts";

/** Null when the cookie does not open. It is then left alone, since the right secret may come back. */
export const readStats = perObject((visit: Visit): Stats | null => {
  const stats = readSealed(visit, "wp_stats", StoredStats);
  if (stats === "damaged") return null;
  return stats === "absent" ? NO_STATS : stats;
});

export function writeStats(visit: Visit, stats: Stats): void {
  writeSealed(visit, "wp_stats", pack(storeStats(stats)));
}
