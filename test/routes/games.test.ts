import { describe, expect, test } from "vitest";
import { FLOOR, FLOOR_ANSWERS, LISTS } from "../support/lists.ts";
import { answersOf, createSite, library, MODES } from "../support/site.ts";

describe.each(MODES)("with $mode", ({ htmx }) => {
  const open = (path, site = createSite()) => site.player({ htmx }).visit(path);

  test("Hangman is won, with the hint", async () => {
    const player = await open("/hangman/otter");
    await player.letters("tz");
    expect([player.word(), player.misses()]).toEqual(["-tt--", 1]);
    expect(player.status()).toBe("No Z. The word: blank, T, T, blank, blank. 6 misses left.");
    expect(player.text()).not.toContain("floats");
    await player.do("hint");
    expect(player.text(".clue")).toBe("it floats on its back");
    await player.letters("oer");
    expect([player.state(), player.status()]).toEqual(["won", "You won! The answer is otter."]);
    expect(player.text(".result")).toContain("won with 1 miss, using the hint");
  });

  test("Hangman is lost, and later moves change nothing", async () => {
    const player = await open("/hangman/otter");
    const late = player.formFor("#ko");
    await player.letters("abcdfgh");
    await player.submit(late);
    expect([player.state(), player.misses(), player.status()]).toEqual(["lost", 7, "You lost. The answer was otter."]);
    await player.do("new");
    expect([player.state(), player.word()]).toEqual(["playing", "-----"]);
  });

  test("the same miss seven times is one miss", async () => {
    const player = await open("/hangman/otter");
    await player.letters("zzzzzzz");
    expect([player.misses(), player.status()]).toEqual([1, expect.stringContaining("already tried Z")]);
  });

  test("a real hyphen sounds unlike a hidden letter", async () => {
    expect((await open("/hangman/phrase")).status()).toContain("blank, hyphen, blank");
  });

  test("CA, RP and ET solve CARPET, and the game can still be won", async () => {
    const player = await open("/words/floor");
    for (const tiles of ["CA RP ET", "CA NE", "WA RP", "PO ET", "HOR SE", "LA MP", "MUS IC"]) {
      await player.pick(...tiles.split(" "));
      await player.do("guess");
    }
    expect([player.state(), player.all("#clues li[data-solved]").length]).toEqual(["won", 7]);
  });

  test.each([0, 1, 2])("any of three like tiles will do: number %i first", async (first) => {
    const player = await open("/words/triple");
    for (const start of ["PAP", "TIG", "RIV"]) {
      await player.pick(start);
      const like = player.all("[name=tile]").filter(({ text }) => text === "ER");
      const { id } = like[first % like.length];
      await player.press(`#${id}`);
      await player.do("guess");
      expect(player.has(`#${id}`)).toBe(false);
    }
    await player.finishWords();
    expect(player.state()).toBe("won");
  });

  test("undo, reset, shuffle and a wrong guess lose no tile", async () => {
    const player = await open("/words/floor");
    const tiles = player.tiles();
    await player.pick("CA", "MP", "IC");
    await player.do("undo");
    await player.do("shuffle");
    expect(player.text(".guess p")).toBe("CA MP");
    await player.do("guess");
    expect(player.status()).toContain("not one of the answers");
    await player.pick("LA");
    await player.do("reset");
    expect(player.tiles()).not.toEqual(tiles);
    expect(player.tiles().sort()).toEqual(tiles.sort());
  });

  test("a hint stays, solves nothing, and gives no more on a double tap", async () => {
    const player = await open("/words/floor");
    await player.hint("5-letter");
    await player.hint("5-letter");
    expect(player.text("#c5 b")).toBe("H...");
    await player.hint("5-answer");
    await player.hint("5-tile");
    expect([player.text("#c5 b"), player.has("[data-solved]")]).toEqual(["HORSE", false]);
  });

  test("no unsolved answer is in a page, an address or a cookie", async () => {
    const player = await open("/words/floor");
    await player.pick("CA");
    await (await player.visit("/hangman/floor")).letters("z");
    const pages = [player.page.toString(), (await player.visit("/words/floor")).html];
    const cookies = [...player.cookies.values()].map((value) => atob(value.slice(2)));
    for (const answer of FLOOR_ANSWERS) expect([...pages, ...cookies].join().toLowerCase()).not.toContain(answer);
  });

  test("tile numbers and order differ between rounds", async () => {
    const site = createSite();
    const numbers = new Set();
    for (let round = 0; round < 40; round++) {
      const tiles = (await open("/words/floor", site)).all("[name=tile]");
      const [car, pet] = ["CAR", "PET"].map((text) => tiles.find((tile) => tile.text === text).getAttribute("value"));
      numbers.add(pet - car);
    }
    expect(numbers.size).toBeGreaterThan(10);
  });

  test("two tabs keep their rounds, and a stale tab cannot play into a new one", async () => {
    const first = await open("/hangman/otter");
    const second = await first.tab().visit("/hangman/long");
    await first.letters("t");
    await second.letters("u");
    await first.letters("o");
    expect([first.word(), second.word()]).toEqual(["ott--", "u--------------"]);
    await (await second.visit("/hangman/otter")).do("new");
    await first.letters("e");
    expect([first.word(), first.status()]).toEqual(["-----", expect.stringContaining("out of date")]);
  });

  test("the four rounds looked at last are kept", async () => {
    const player = await open("/hangman/otter");
    await player.letters("t");
    for (const name of ["food", "space", "music", "otter", "jobs", "sport", "ocean", "otter"])
      await player.visit(`/hangman/${name}`);
    expect(player.word()).toBe("-tt--");
  });

  test("markup in a list stays text", async () => {
    const player = await open("/hangman/markup");
    await player.do("hint");
    expect(player.text(".clue")).toBe('<b>ends</b> with </div> & "more"');
    expect(player.text("h1")).toContain("<i>Title</i>");
  });

  test("a list is gone through, and ends with a summary", async () => {
    const player = await open("/hangman/pets");
    for (const number of [1, 2, 3]) {
      expect(player.text("#board")).toContain(`Word ${number} of 3`);
      if (player.word().length === 6) await player.letters("zxqjkvw");
      else for (const answer of ["cat", "dog"]) if (player.state() === "playing") await player.type(answer);
      if (number < 3) await player.do("new");
    }
    expect(player.text(".result")).toContain("You won 2 of 3");
    await player.do("new");
    expect(player.status()).toContain("The list starts again");
  });

  test.each(["hangman", "words"])("a topic repeats nothing in %s, whatever is played between", async (game) => {
    const player = await open("/");
    const others = library.topics().slice(1, 11);
    const [topic] = library.topics();
    const seen = [];
    while (seen.length < topic.list.entries.length) {
      await player.visit(`/${game}/${topic.name}`);
      if (player.state() !== "playing") await player.do("new");
      seen.push(...(game === "words" ? await player.finishWords() : [await player.finishHangman()]));
      if (seen.length % 21 === 0) for (const { name } of others) await player.visit(`/${game}/${name}`);
    }
    const sorted = (answers) => answers.map((answer) => answer.toUpperCase()).sort();
    expect(sorted(seen)).toEqual(sorted(answersOf(topic.list)));
  });

  test("an edited list keeps a Hangman round, and restarts Little Words with a notice", async () => {
    const site = createSite();
    const hangman = await open("/hangman/otter", site);
    const words = await hangman.tab().visit("/words/floor");
    await words.type("lamp");
    site.restart({ lists: { ...LISTS, otter: "выдра", floor: FLOOR.replace("horse", "zebra") } });
    await hangman.letters("oter");
    await words.type("poet");
    expect(hangman.state()).toBe("won");
    expect([words.has("[data-solved]"), words.status()]).toEqual([false, expect.stringContaining("has been edited")]);
  });

  test("the coach reviews a finished round, and never an open one", async () => {
    const player = await open("/hangman/otter?review");
    await player.letters("ez");
    expect(player.has("#coach")).toBe(false);
    await player.type("otter");
    await player.follow("Review");
    expect(player.all("#coach tbody th").map(({ text }) => text)).toEqual(["E, hit", "Z, miss", "Word, hit"]);
  });

  test("the devious opponent says what it is, and offers no hint", async () => {
    const player = await open("/hangman/devious");
    expect([player.status(), player.has("#hint")]).toEqual([expect.stringContaining("picked no word"), false]);
    expect(await player.finishHangman()).toMatch(/^[a-z]{10}$/);
    await player.follow("8 letters");
    expect(player.word()).toBe("--------");
  });
});

test("every game on the home page opens", async () => {
  const player = await createSite().player().visit("/");
  const links = player.all("main a").map((link) => link.getAttribute("href"));
  const games = links.filter((href) => /^\/(hangman|words)/.test(href));
  expect(games).toEqual(
    expect.arrayContaining(["/hangman/easy", "/hangman/sayings", "/words/animals", "/words/floor"]),
  );
  for (const href of games) expect((await player.visit(href)).state()).toBe("playing");
});
