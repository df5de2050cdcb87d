import { describe, expect, test } from "vitest";
import { dateOf } from "../../src/model/daily.ts";
import { encodeLink } from "../../src/model/link.ts";
import { mix } from "../../src/model/random.ts";
import { NO_STATS, record } from "../../src/model/stats.ts";
import { toTransferCode } from "../../src/model/stats-format.ts";
import { createSite, dailyAnswers, library, MODES, noonOn, OTHER_SECRET } from "../support/site.ts";

async function win(player, game, day) {
  await player.visit(`/${game}/daily/${dateOf(day)}`);
  for (const answer of dailyAnswers(game, day)) await player.type(answer);
}

/** Played, won, current streak and best streak. */
async function figures(player, game = "hangman") {
  const all = (await player.tab().visit("/stats")).all("dd").map(({ text }) => Number(text));
  return game === "hangman" ? all.slice(0, 4) : all.slice(4);
}

async function enterCode(player, code) {
  await player.visit("/stats");
  await player.press("#code + button", { code });
}

describe.each(MODES)("with $mode", ({ htmx }) => {
  function begin(options) {
    const site = createSite(options);
    return { site, player: site.player({ htmx }) };
  }

  test.each(["hangman", "words"])("%s streaks grow, break, and ignore the archive", async (game) => {
    const { site, player } = begin();
    for (const day of [10, 11, 12]) {
      site.time = noonOn(day);
      await win(player, game, day);
    }
    expect(await figures(player, game)).toEqual([3, 3, 3, 3]);
    site.time = noonOn(14);
    expect(await figures(player, game)).toEqual([3, 3, 0, 3]);
    await win(player, game, 13);
    await win(player, game, 14);
    expect(await figures(player, game)).toEqual([5, 5, 1, 3]);
    expect((await player.visit("/archive")).all("a.won")).toHaveLength(5);
    expect((await player.visit("/")).text().match(/Solved today/g)).toHaveLength(1);
  });

  test("a round begun at 23:59 counts for its own day, and outlasts other rounds", async () => {
    const { site, player } = begin();
    site.time = Date.parse("2027-01-10T23:59Z");
    await player.visit("/hangman/daily");
    site.time += 120_000;
    for (const name of ["daily", "easy", "hard", "food", "space", "music"])
      await player.tab().visit(`/hangman/${name}`);
    await player.type(dailyAnswers("hangman", 10)[0]);
    await win(player, "hangman", 11);
    expect(await figures(player)).toEqual([2, 2, 2, 2]);
  });

  test("a resent win and a replayed daily count once", async () => {
    const { player } = begin();
    for (const [path, answer] of [
      ["otter", "otter"],
      ["daily", dailyAnswers("hangman", 10)[0]],
    ]) {
      await player.visit(`/hangman/${path}`);
      const [winning, before] = [player.formFor("#try", { answer }), player.cookies.get("wp_hangman")];
      await player.submit(winning);
      await player.submit(winning);
      player.cookies.set("wp_hangman", before);
      await player.submit(winning);
    }
    await player.do("new");
    expect(player.status()).toContain("practice");
    await player.type(dailyAnswers("hangman", 10)[0]);
    expect([player.has("#share"), await figures(player)]).toEqual([false, [2, 2, 1, 1]]);
  });

  test("leaving Hangman after a guess is a loss, and leaving Little Words is not", async () => {
    const { player } = begin();
    await (await player.visit("/hangman/daily")).do("new");
    await player.letters("q");
    await player.do("new");
    await player.type(dailyAnswers("hangman", 10)[0]);
    await (await player.visit("/words/floor")).type("lamp");
    await player.do("new");
    expect([await figures(player), await figures(player, "words")]).toEqual([
      [1, 0, 0, 0],
      [0, 0, 0, 0],
    ]);
  });

  test("starting a daily over does not wipe its hint", async () => {
    const { player } = begin();
    await (await player.visit("/hangman/daily")).do("hint");
    await player.do("new");
    await player.type(dailyAnswers("hangman", 10)[0]);
    expect(player.text("#share")).toContain("using the hint");
  });

  test("a daily opened before the player's zone was known still adds to the streak", async () => {
    const { site, player } = begin();
    site.time = Date.parse("2027-01-11T02:00Z");
    await player.visit("/hangman/daily/2027-01-10");
    await (await player.tab().visit("/settings")).press(".main", { zone: "America/Los_Angeles" });
    await player.type(dailyAnswers("hangman", 10)[0]);
    expect(await figures(player)).toEqual([1, 1, 1, 1]);
  });

  test("a daily lost on another device cannot be shared as won", async () => {
    const [{ player: other }, { player }] = [begin(), begin()];
    await (await other.visit("/hangman/daily")).letters("q");
    await other.do("new");
    const tab = await player.tab().visit("/hangman/daily");
    await enterCode(player, (await other.visit("/stats")).text("#transfer-code"));
    await player.do("replace");
    await tab.type(dailyAnswers("hangman", 10)[0]);
    expect([tab.has("#share"), await figures(player)]).toEqual([false, [1, 0, 0, 0]]);
  });

  test("links and devious rounds stay out of the stats", async () => {
    const { player } = begin();
    await (await player.visit(`/hangman/link/${encodeLink(library.named("warm-up"))}`)).finishHangman();
    await (await player.visit("/hangman/devious")).finishHangman();
    expect(await figures(player)).toEqual([0, 0, 0, 0]);
  });

  test("a result to share spoils nothing, and the other daily comes next", async () => {
    const { player } = begin();
    await win(player, "hangman", 10);
    expect(player.text("#share")).toBe(
      "Word Parlor Hangman, day 10: won with 0 misses 🟪 http://localhost/hangman/daily/2027-01-10",
    );
    await (await player.follow("Next: today’s Little Words")).finishWords();
    expect(player.text("#share")).toContain("solved with 7 hints 💡💡💡💡💡💡💡");
    expect((await player.follow("Play more")).path).toBe("/words");
  });

  test("stats come back whole after a spell with the wrong secret", async () => {
    const { site, player } = begin();
    await win(player, "hangman", 10);
    site.restart({ secrets: [OTHER_SECRET] });
    await win(player, "words", 10);
    expect(player.text(".result")).toContain("not counted");
    const afresh = (await player.visit("/stats")).formFor("[value=afresh]");
    site.restart();
    await player.submit(afresh);
    expect(await figures(player)).toEqual([1, 1, 1, 1]);
    site.restart({ secrets: [OTHER_SECRET] });
    await player.submit(afresh);
    expect(await figures(player)).toEqual([0, 0, 0, 0]);
  });

  test("a transfer code is previewed before it replaces anything", async () => {
    const [{ player: old }, { player }] = [begin(), begin({ secrets: [OTHER_SECRET] })];
    await win(old, "hangman", 10);
    const code = (await old.visit("/stats")).text("#transfer-code");
    await (await player.visit("/hangman/otter")).letters("abcdfgh");
    await enterCode(player, code.slice(1));
    expect([player.code, player.text("#code")]).toEqual([422, code.slice(1)]);
    await enterCode(player, code);
    expect(
      player
        .all("tbody td")
        .slice(0, 4)
        .map(({ text }) => text),
    ).toEqual(["1", "1", "0", "1"]);
    expect(await figures(player)).toEqual([1, 0, 0, 0]);
    await player.do("replace");
    expect(await figures(player)).toEqual([1, 1, 1, 1]);
  });

  test("settings take effect, and erasing asks first", async () => {
    const { player } = begin();
    await win(player, "hangman", 10);
    await (await player.visit("/settings")).press(".main", { theme: "dark", picture: "gentle" });
    await player.visit("/hangman/otter");
    expect([player.has("html.dark"), player.find("#gallows").getAttribute("aria-label")]).toEqual([
      true,
      "Snowman: 0 of 7 parts drawn",
    ]);
    await (await player.visit("/settings")).follow("Erase my data");
    expect(player.cookies.has("wp_stats")).toBe(true);
    await player.do("erase");
    expect([...player.cookies]).toEqual([]);
  });
});

test("the day is the player's own, and a day to come cannot be opened", async () => {
  const site = createSite({ timeZone: "Pacific/Pago_Pago" });
  site.time = Date.parse("2027-06-01T10:30Z");
  const player = site.player();
  expect((await player.visit("/words/daily")).path).toBe("/words/daily/2027-05-31");
  expect((await player.visit("/words/daily/2027-06-01")).code).toBe(404);
  await (await player.visit("/settings")).press(".main", { zone: "Pacific/Kiritimati" });
  expect((await player.visit("/words/daily")).path).toBe("/words/daily/2027-06-02");
});

test("a visit renews the stats cookie", async () => {
  const player = createSite().player();
  await win(player, "hangman", 10);
  const { headers } = await player.request("/help");
  expect(headers.get("set-cookie")).toContain(`wp_stats=${player.cookies.get("wp_stats")}; Max-Age=34560000`);
});

function expectSmallCookies({ cookies }) {
  const sizes = [...cookies].map(([name, value]) => `${name}=${value}; `.length);
  expect(Math.max(...sizes)).toBeLessThan(4000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(6000);
}

test("ten years of dailies and 1,000 other rounds keep the totals right and the cookies small", async () => {
  const site = createSite();
  const player = site.player({ htmx: true });
  // Ten years of moves would take minutes, so all but the last month are recorded directly.
  const days = Array.from({ length: 3623 }, (_, index) => index + 1);
  const history = (won) =>
    days
      .map((day) => ({ round: day, won: won(day), score: day % 7, day, onTime: true }))
      .reduce(record, NO_STATS.hangman);
  await enterCode(player, toTransferCode({ hangman: history((day) => day % 10 !== 1), words: history(() => true) }));
  await player.do("replace");
  for (let day = 3624; day <= 3653; day++) {
    site.time = noonOn(day);
    for (const game of ["hangman", "words"]) await win(player, game, day);
  }
  await player.visit("/hangman/otter");
  for (let round = 0; round < 1000; round++) await (await player.type("otter")).do("new");
  expect(await figures(player)).toEqual([4653, 4653 - 363, 32, 32]);
  expect(await figures(player, "words")).toEqual([3653, 3653, 3653, 3653]);
  expectSmallCookies(player);

  // Then the worst that can be played: forty lists of the longest answers, with as much stored as possible.
  const longest = (seed) =>
    Array.from({ length: 80 }, (_, at) => String.fromCharCode(0x430 + (mix(seed, at) % 32))).join("");
  await (await player.visit("/settings")).press(".main", {
    zone: "America/Argentina/Rio_Gallegos",
    theme: "dark",
    picture: "gentle",
    sound: "on",
  });
  for (let list = 0; list < 40; list++) {
    const entries = Array.from({ length: 8 }, (_, entry) => ({ answer: longest(list * 8 + entry), clue: "long" }));
    const code = encodeLink({ title: null, language: null, entries });
    await player.visit(`/hangman/link/${code}`);
    for (let miss = 0; miss < 3; miss++) await player.type(longest(-miss - 1));
    if (list > 34) await player.finishHangman();
    await player.visit(`/words/link/${code}`);
    if (list > 34) for (let tile = 0; tile < 42; tile++) await player.pick(player.tiles()[0]);
    expectSmallCookies(player);
  }
});
