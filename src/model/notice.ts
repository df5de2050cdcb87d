/** What a player is told about a round as a whole, in place of what the last move did. */
export const NOTICES = ["none", "stale", "damaged", "changed", "no-cookies", "gave-up", "replay"] as const;
export type Notice = (typeof NOTICES)[number];
