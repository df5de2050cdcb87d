import { setTimeout as sleep } from "node:timers/promises";
import { createPlayer, overHttp } from "../test/support/player.ts";
import { median, megabytesOf, printTable } from "./measure.ts";

const PLAYERS = 200;
const SECONDS = 120;
const TOPICS = ["animals", "food", "music", "space", "travel"];

/** Plays whole games until the time is up, then checks that the stats hold every one of them. */
async function play(server, number, deadline, totals) {
  const player = createPlayer(overHttp(server.origin), { htmx: number % 4 !== 0 });
  const played = [0, 0];
  const count = () => {
    totals.requests += player.responses.length;
    totals.failed += player.responses.splice(0).filter(({ status }) => status >= 400).length;
  };
  for (let round = number; Date.now() < deadline; round++) {
    await player.visit(`/${round % 2 ? "words" : "hangman"}/${TOPICS[round % TOPICS.length]}`);
    if (player.state() !== "playing") await player.do("new");
    while (player.has("#word") && player.state() === "playing") {
      const { id } = player.find("[name=letter]:not([aria-disabled])");
      await player.press(`#${id}`);
      if (player.has(`#${id}:not([aria-disabled])`)) totals.lost++;
    }
    if (player.has("#clues")) await player.finishWords();
    if (player.state() === "playing") totals.lost++;
    played[round % 2]++;
    count();
  }
  await player.visit("/stats");
  const counted = player.all(".figures div:first-child dd").map(({ text }) => Number(text));
  totals.lost += Math.abs(counted[0] - played[0]) + Math.abs(counted[1] - played[1]);
  totals.games += played[0] + played[1];
}

export async function soak(server) {
  const totals = { games: 0, requests: 0, failed: 0, lost: 0 };
  const deadline = Date.now() + SECONDS * 1000;
  const players = Promise.all(Array.from({ length: PLAYERS }, (_, number) => play(server, number, deadline, totals)));
  const memory = [];
  for (; Date.now() < deadline; await sleep(1000)) memory.push(megabytesOf(server));
  await players;
  const quarters = [0, 1, 2, 3].map((quarter) =>
    median(memory.slice((quarter * memory.length) / 4, ((quarter + 1) * memory.length) / 4)),
  );
  printTable(
    ["Soak", "Games", "Requests", "Failed", "Lost moves", "Memory in each quarter, MB"],
    [[`${PLAYERS} players, ${SECONDS} s`, ...Object.values(totals), quarters.map(Math.round).join(", ")]],
  );
  if (totals.failed + totals.lost > 0) throw new Error("The soak failed");
}
