import axe from "axe-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { dateOf } from "../../src/model/daily.ts";
import { encodeLink } from "../../src/model/link.ts";
import { openStage, pressLetters } from "../support/browser.ts";
import { reach, SCREENS } from "../support/screens.ts";
import { noonOn } from "../support/site.ts";

const RULES = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"] };

let stage;
test.before(async () => {
  stage = await openStage();
});
test.after(() => stage.close());

for (const name of Object.keys(SCREENS)) {
  test(`${name} is accessible, quiet and fits its screen, in light and dark`, async () => {
    const page = await stage.newPage({ reducedMotion: "reduce" });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // Chromium notes a page's own 4xx or 5xx status, which some screens are there to show.
      const ownStatus =
        message.text().includes("responded with a status") && !message.location().url.includes("/static/");
      if (message.type() === "error" && !ownStatus) errors.push(message.text());
    });
    await reach(name, page, stage);
    await page.evaluate(axe.source);
    for (const [colorScheme, width] of [
      ["light", 360],
      ["dark", 240],
      ["light", 1280],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 640 });
      const { violations } = await page.evaluate((rules) => window.axe.run(rules), RULES);
      assert.equal(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.is(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    assert.equal(errors, []);
    await page.context().close();
  });
}

const bottomOf = (page, selector) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom + scrollY);

test("at 360×640 Hangman's keys fit, and so do the tiles of every daily", async () => {
  const page = await stage.newPage({ javaScriptEnabled: false });
  for (const list of ["long", "phrase", "greek"]) {
    await page.goto(`/hangman/${list}`);
    assert.ok((await bottomOf(page, ".keys")) <= 640, list);
  }
  await page.goto("/hangman/sayings");
  await pressLetters(page, "e");
  assert.ok((await bottomOf(page, ".keys")) <= 640);
  stage.site.time = noonOn(366);
  for (let day = 1; day <= 366; day++) {
    await page.goto(`/words/daily/${dateOf(day)}`);
    assert.ok((await bottomOf(page, ".tiles")) <= 640, `day ${day}`);
  }
});

test("on a desktop the tiles stand beside the clues", async () => {
  const page = await stage.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto("/words/floor");
  const [clues, tiles] = [await page.locator("#clues").boundingBox(), await page.locator(".tiles").boundingBox()];
  assert.ok(tiles.x > clues.x + clues.width && tiles.y < clues.y + clues.height && tiles.width > 300);
});

test("a worksheet is one page of A4 or Letter, even for the longest answers and clues", async () => {
  const entries = [..."abcdefg"].map((letter) => ({
    answer: `${letter}w`.repeat(40),
    clue: "a wordy clue ".repeat(9).trim(),
  }));
  const middling = entries.map((entry) => ({ ...entry, answer: entry.answer.slice(0, 8) }));
  const links = [entries, middling].map((entries) =>
    encodeLink({ title: "A long title ".repeat(6), language: null, entries }),
  );
  const page = await stage.newPage();
  for (const path of [
    "/worksheet/animals",
    "/worksheet/sayings",
    ...links.flatMap((code) => [`/worksheet/link/${code}`, `/create/${code}/key`]),
  ]) {
    await page.goto(path);
    for (const format of ["A4", "Letter"]) {
      assert.is(
        String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length,
        1,
        `${path.slice(0, 30)} on ${format}`,
      );
    }
  }
});

test.run();
