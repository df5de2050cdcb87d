import { encodeLink } from "../../src/model/link.ts";
import { readList } from "../../src/model/list/read.ts";
import { click, freeTile, pressLetters, typeAnswers } from "./browser.ts";
import { FLOOR } from "./lists.ts";
import { dailyAnswers } from "./site.ts";

const CODE = encodeLink(readList(FLOOR).list);

async function winDaily(page, game) {
  await page.goto(`/${game}/daily`);
  if (game === "hangman") await pressLetters(page, "eqt");
  await typeAnswers(page, dailyAnswers(game, 10));
}

const afterDailies = (path) => async (page) => {
  await winDaily(page, "hangman");
  await page.goto(path);
};

const hangman = (list, letters) => async (page) => {
  await page.goto(`/hangman/${list}`);
  await pressLetters(page, letters);
};

const editor = (text) => async (page) => {
  await page.goto("/create");
  await page.fill("#list", text);
  await click(page, "text=Make the games");
};

async function enterCode(page, code) {
  await page.fill("#code", code);
  await click(page, "text=See what it would replace");
}

/** Every page and state: an address, or the steps that lead there. The clock stands at day 10. */
export const SCREENS = {
  home: "/",
  "home-done": afterDailies("/"),
  "hangman-start": "/hangman/animals",
  "hangman-playing": async (page) => {
    await hangman("otter", "eastin")(page);
    await click(page, "#hint");
  },
  "hangman-long-word": hangman("long", "eat"),
  "hangman-phrase": hangman("phrase", "eotlz"),
  "hangman-greek": hangman("greek", "αο"),
  "hangman-lost": hangman("otter", "tabcdfgh"),
  "hangman-daily-won": (page) => winDaily(page, "hangman"),
  "hangman-list-summary": async (page) => {
    await page.goto("/hangman/pets");
    await click(page, "#new");
    await click(page, "#new");
    await pressLetters(page, "zxqjkvw");
  },
  "hangman-gentle": async (page) => {
    await page.goto("/settings");
    await page.check("[value=gentle]");
    await click(page, "text=Save settings");
    await hangman("otter", "abcdfg")(page);
  },
  "hangman-stale": async (page) => {
    await page.goto("/hangman/otter");
    await page.context().clearCookies();
    await pressLetters(page, "a");
  },
  "hangman-link": `/hangman/link/${CODE}`,
  coach: async (page) => {
    await hangman("otter", "eastor")(page);
    await click(page, "#coach a");
  },
  devious: hangman("devious", "ei"),
  "words-daily": "/words/daily",
  "words-playing": async (page) => {
    await page.goto("/words/floor");
    await typeAnswers(page, ["lamp", "poet"]);
    await page.click("#c5 summary");
    await click(page, "[value='5-tile']");
    await click(page, freeTile("HOR"));
  },
  "words-hints": async (page) => {
    await page.goto("/words/animals");
    await page.click("#c2 summary");
  },
  "words-won": (page) => winDaily(page, "words"),
  worksheet: "/worksheet/animals",
  "answer-key": `/create/${CODE}/key`,
  editor: "/create",
  "editor-result": editor(FLOOR),
  "editor-problems": editor("otter-river swimmer\nx-too short\nOTTER-again\nheron-tall wader"),
  archive: afterDailies("/archive"),
  "stats-empty": "/stats",
  stats: afterDailies("/stats"),
  "stats-locked": async (page, origin) => {
    await page.context().addCookies([{ name: "wp_stats", value: "1.damaged", url: origin }]);
    await page.goto("/stats");
  },
  "transfer-preview": async (page) => {
    await afterDailies("/stats")(page);
    await enterCode(page, await page.textContent("#transfer-code"));
  },
  "transfer-refused": async (page) => {
    await page.goto("/stats");
    await enterCode(page, "not a code");
  },
  settings: async (page) => {
    await page.goto("/settings");
    await click(page, "text=Save settings");
  },
  erase: "/settings/erase",
  help: "/help",
  "not-found": "/nowhere",
  "broken-link": `/hangman/link/${CODE.slice(0, 40)}`,
  failure: async (page, _origin, site) => {
    const { time } = site;
    site.time = Symbol("a clock that cannot be read");
    await page.goto("/");
    site.time = time;
  },
};

export async function reach(name, page, { origin, site }) {
  const screen = SCREENS[name];
  await (typeof screen === "string" ? page.goto(screen) : screen(page, origin, site));
}
