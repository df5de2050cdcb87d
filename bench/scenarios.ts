import { dateOf } from "../src/model/daily.ts";
import { encodeLink } from "../src/model/link.ts";
import { printList } from "../src/model/list/print.ts";
import { mix, shuffled } from "../src/model/random.ts";
import { NO_STATS, record } from "../src/model/stats.ts";
import { toTransferCode } from "../src/model/stats-format.ts";
import { library } from "../test/support/site.ts";
import { recordingPlayer } from "./recorder.ts";

/** The benchmark's server runs with its clock ten years on. */
export const TODAY = 3653;

const TOPICS = ["animals", "food", "music", "space", "travel", "jobs", "ocean", "sport"];
const COMMON_LETTERS = [..."eaiorstnlcudpm"];

function statsCode(days) {
  const play = (game) => {
    let stats = NO_STATS[game];
    for (let day = TODAY - days; day < TODAY; day++) {
      const roll = mix(day, game.length) % 10;
      if (roll > 0)
        stats = record(stats, { round: day, won: game === "words" || roll > 1, score: roll % 7, day, onTime: true });
    }
    return stats;
  };
  return toTransferCode({ hangman: play("hangman"), words: play("words") });
}

/** Has stats, a time zone, places in eight lists, and four open rounds and two dailies in each game. */
async function returningPlayer(server, htmx, days = 365) {
  const player = recordingPlayer(server, htmx);
  await player.visit("/stats");
  await player.press("#code + button", { code: statsCode(days) });
  await player.do("replace");
  await player.request("/settings/today", { method: "POST", body: new URLSearchParams({ device: "Africa/Lagos" }) });
  for (const name of [...TOPICS, "daily/2027-01-01", "daily"]) {
    await (await player.visit(`/hangman/${name}`)).letters("eat");
    await (await player.visit(`/words/${name}`)).hint("1-tile");
  }
  return player;
}

/** Mid-game moves: a move that ends its round is left out. */
async function hangmanMoves(player, paths, afterEach = async () => {}) {
  const jobs = [];
  for (const [number, path] of paths.entries()) {
    await (await player.visit(path)).do("new");
    for (const letter of shuffled(COMMON_LETTERS, number)) {
      const job = await player.record(() => player.letters(letter));
      if (player.state() !== "playing") break;
      jobs.push(job);
      await afterEach(path);
    }
  }
  return jobs;
}

/** For each of six answers, a pick and its wrong guess, then the answer typed. */
async function wordsMoves(player, paths, afterEach = async () => {}) {
  const jobs = [];
  for (const path of paths) {
    await (await player.visit(path)).do("new");
    const spy = recordingPlayer(player.server, true, new Map(player.cookies));
    const answers = await (await spy.visit(path)).finishWords();
    for (const answer of answers.slice(1)) {
      const pick = () => player.pick(player.tiles().at(-1));
      for (const move of [pick, pick, () => player.do("guess"), () => player.type(answer)]) {
        if (player.state() !== "playing") break;
        jobs.push(await player.record(move));
      }
      await afterEach(path);
    }
  }
  return jobs;
}

const MOVES = { hangman: hangmanMoves, words: wordsMoves };
const NAMES = { hangman: "Hangman", words: "Little Words" };

async function moves(server, game, names, { htmx = true, days } = {}) {
  const player = Object.assign(await returningPlayer(server, htmx, days), { server });
  const pages = [];
  const keepPage = async (path) => {
    player.leave();
    pages.push(await player.record(() => player.visit(path)));
  };
  const paths = names.map((name) => `/${game}/${name}`);
  return { jobs: await MOVES[game](player, paths, keepPage), pages };
}

export async function guessScenarios(server, label) {
  const scenarios = [];
  for (const game of ["hangman", "words"]) {
    const { jobs } = await moves(server, game, TOPICS);
    scenarios.push({ name: `${NAMES[game]}: guess on ${label}`, kind: "guess", server, jobs });
  }
  return scenarios;
}

export async function gameScenarios(server) {
  const scenarios = [];
  for (const game of ["hangman", "words"]) {
    const { jobs, pages } = await moves(server, game, [...TOPICS, ...TOPICS]);
    const plain = await moves(server, game, TOPICS, { htmx: false });
    scenarios.push(
      { name: `${NAMES[game]}: guess with htmx`, kind: "guess", server, jobs },
      { name: `${NAMES[game]}: move without scripts`, kind: "plain", server, jobs: plain.jobs },
      { name: `${NAMES[game]}: page`, kind: "page", server, jobs: pages },
    );
  }
  return scenarios;
}

const listOf = (size) => ({
  title: "Week 4",
  language: null,
  entries: shuffled(library.allForWords().entries, 1).slice(0, size),
});

function longestLink() {
  let size = 60;
  while (encodeLink(listOf(size + 1))) size++;
  return encodeLink(listOf(size));
}

export async function otherScenarios(server) {
  const player = await returningPlayer(server, true);
  const veteran = await returningPlayer(server, true, TODAY - 1);
  const visit = async (who, path) => {
    who.leave();
    return [await who.record(() => who.visit(path))];
  };
  const edit = async (size) => {
    await player.visit("/create");
    return [await player.record(() => player.press("[enctype] .main", { list: printList(listOf(size)) }))];
  };
  const reviews = [];
  const endings = [];
  for (const topic of TOPICS) {
    await (await player.visit(`/hangman/${topic}`)).do("new");
    endings.push((await player.record(() => player.finishHangman())).slice(-1));
    if (player.has("#coach")) reviews.push(await player.record(() => player.follow("Review")));
  }
  const guesses = async (game, names, options) => (await moves(server, game, names, options)).jobs;
  const link = `link/${longestLink()}`;
  const dates = Array.from({ length: 8 }, (_, back) => `daily/${dateOf(TODAY - back)}`);
  const jobs = {
    "First visit to Hangman": await visit(recordingPlayer(server, true), "/hangman"),
    "First visit to Little Words": await visit(recordingPlayer(server, true), "/words"),
    "Hangman: guess in a daily": await guesses("hangman", dates),
    "Little Words: guess in a daily": await guesses("words", dates),
    "Hangman: guess with ten years of stats": await guesses("hangman", TOPICS, { days: TODAY - 1 }),
    "Hangman: guess that ends a round": endings,
    "Hangman: guess in a list of 10": await guesses("hangman", Array(8).fill("ten")),
    "Hangman: guess in a list of 100,000": await guesses("hangman", Array(8).fill("huge")),
    "Little Words: guess in a list of 10": await guesses("words", Array(4).fill("ten")),
    "Little Words: guess in a list of 100,000": await guesses("words", Array(4).fill("huge")),
    "Hangman: guess in the longest link": await guesses("hangman", Array(4).fill(link)),
    "Little Words: page of the longest link": await visit(player, `/words/${link}`),
    "Daily: redirect and page": await visit(player, "/words/daily"),
    Home: await visit(player, "/"),
    "Archive after ten years": await visit(veteran, "/archive"),
    Stats: await visit(player, "/stats"),
    "Stats after ten years": await visit(veteran, "/stats"),
    Settings: await visit(player, "/settings"),
    Help: await visit(player, "/help"),
    Worksheet: await visit(player, "/worksheet/animals"),
    Editor: await visit(player, "/create"),
    "Editor's result, 7 lines": await edit(7),
    "Editor's result, 100 lines": await edit(100),
    "Editor's result, 1,000 lines": await edit(1000),
    "QR code for 14 lines": await visit(player, `/create/${encodeLink(listOf(14))}/qr/words`),
    "Coach's review": reviews,
    "Devious guess, 8 letters": await guesses("hangman", Array(4).fill("devious/8")),
  };
  return Object.entries(jobs).map(([name, jobs]) => ({ name, server, jobs }));
}
