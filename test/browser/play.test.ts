import { test } from "uvu";
import * as assert from "uvu/assert";
import { click, freeTile, openStage, pressLetters, settled, typeAnswers } from "../support/browser.ts";
import { FLOOR_ANSWERS } from "../support/lists.ts";
import { dailyAnswers, noonOn } from "../support/site.ts";

const TILES = ["CAR PET", "CA NE", "WA RP", "PO ET", "HOR SE", "LA MP", "MUS IC"].map((word) => word.split(" "));

let stage;
test.before(async () => {
  stage = await openStage();
});
test.before.each(() => {
  stage.delay = 0;
  stage.site.time = noonOn(10);
});
test.after(() => stage.close());

async function open(path, options) {
  const page = await stage.newPage(options);
  await page.goto(path, { waitUntil: "networkidle" });
  return page;
}

const state = (page) => page.getAttribute("#board", "data-state");
const word = async (page) => (await page.textContent("#word")).trim();
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);

async function tabTo(page, selector) {
  for (let presses = 0; presses < 120; presses++) {
    if (await page.locator(selector).evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.unreachable(`Tab does not reach ${selector}`);
}

test("ten letters typed at once on a slow link all count, in order, a request each", async () => {
  const page = await open("/hangman/long");
  const sent = [];
  page.on("request", (request) => sent.push(new URLSearchParams(request.postData()).get("letter")));
  stage.delay = 300;
  await page.keyboard.type("uncopyrizq");
  assert.ok((await page.locator("[data-pressed]").count()) > 5, "waiting keys look pressed");
  await settled(page);
  assert.equal([sent.join(""), await word(page), await focused(page)], ["uncopyrizq", "uncopyri-------", "kq"]);
  assert.is(await page.getAttribute("#gallows", "data-misses"), "2");
});

test("quick taps on tiles all count, in order", async () => {
  const page = await open("/words/floor");
  stage.delay = 300;
  for (const selector of [freeTile("CAR"), freeTile("PET"), "#guess", freeTile("LA"), freeTile("MP"), "#guess"]) {
    await page.click(selector);
  }
  await settled(page);
  assert.is(await page.locator("[data-solved]").count(), 2);
});

for (const [failure, fail] of [
  ["a lost connection", (route) => route.abort()],
  ["a proxy's 502", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" })],
  ["a proxy's 429", (route) => route.fulfill({ status: 429, body: "<h1>Slow down</h1>" })],
]) {
  test(`${failure} says so, and the move can be repeated`, async () => {
    const page = await open("/hangman/otter");
    await page.route("**/otter", fail, { times: 1 });
    await typeAnswers(page, ["otter"]);
    assert.match(await page.textContent("#status"), "did not get through");
    await click(page, "#try");
    assert.is(await state(page), "won");
  });
}

test("reload and Back show the current, whole page", async () => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await open("/hangman/otter", { javaScriptEnabled });
    await pressLetters(page, "t");
    await page.reload();
    await pressLetters(page, "o");
    await click(page, "text=Help");
    await page.goBack();
    assert.equal([await word(page), await page.locator("header").count()], ["ott--", 1]);
  }
});

test("letters are not played with a modifier, in a field, or when the setting is off", async () => {
  const page = await open("/hangman/otter");
  for (const keys of ["Control+e", "Alt+e", "Meta+e"]) await page.keyboard.press(keys);
  await page.locator("#answer").pressSequentially("ott");
  assert.is(await page.locator("[data-pressed], [aria-disabled]").count(), 0);
  await page.goto("/settings");
  await page.check("[name=typing][value=off]");
  await click(page, "text=Save settings");
  await page.goto("/hangman/otter");
  await page.keyboard.press("e");
  assert.is(await page.locator("[data-pressed], [aria-disabled]").count(), 0);
});

test("text being typed, and the live region's node, survive a swap", async () => {
  const page = await open("/words/floor");
  const region = await page.locator("#status").elementHandle();
  stage.delay = 300;
  await page.keyboard.type("lamp\npoe");
  await settled(page);
  assert.equal([await page.inputValue("#answer"), await focused(page)], ["poe", "answer"]);
  assert.match(await region.evaluate((node) => node.isConnected && node.textContent), "Yes, LAMP");
});

test("both games are won by keyboard alone, and focus never falls to the body", async () => {
  const page = await open("/words/floor");
  const press = async (selector) => {
    await tabTo(page, selector);
    await page.keyboard.press("Enter");
    await settled(page);
    assert.is.not(await focused(page), "BODY");
  };
  await press("#c1 summary");
  await press("[value='1-tile']");
  for (const tiles of TILES) {
    for (const tile of tiles) await press(freeTile(tile));
    await press("#guess");
  }
  assert.equal([await state(page), await focused(page)], ["won", "result"]);
  await page.goto("/hangman/otter");
  for (const letter of "oter") await press(`#k${letter}`);
  assert.equal([await state(page), await focused(page)], ["won", "result"]);
  await press("#new");
  assert.is(await state(page), "playing");
});

test("both games are won by touch with JavaScript off, landing at the status on a tiny screen", async () => {
  const page = await open("/hangman/otter", {
    javaScriptEnabled: false,
    hasTouch: true,
    viewport: { width: 240, height: 320 },
  });
  const tap = async (selector) => {
    await Promise.all([page.waitForEvent("load"), page.tap(selector)]);
    const { y } = await page.locator("#status").boundingBox();
    assert.ok(y > -1 && y < 160, `the status is at ${y}`);
  };
  for (const letter of "oter") await tap(`#k${letter}`);
  assert.is(await state(page), "won");
  await page.goto("/words/floor");
  for (const tiles of TILES) for (const selector of [...tiles.map(freeTile), "#guess"]) await tap(selector);
  assert.is(await state(page), "won");
});

test("both games work when htmx does not parse", async () => {
  const page = await stage.newPage();
  await page.route("**/htmx.*", (route) => route.fulfill({ contentType: "text/javascript", body: "#(" }));
  await page.goto("/hangman/otter");
  for (const letter of "oter") await Promise.all([page.waitForEvent("load"), page.keyboard.press(letter)]);
  assert.is(await state(page), "won");
  await page.goto("/words/floor");
  await typeAnswers(page, FLOOR_ANSWERS);
  assert.is(await state(page), "won");
});

test("the script moves a first visit to the player's own day", async () => {
  stage.site.time = Date.parse("2027-06-01T10:30Z");
  for (const [timezoneId, date] of [
    ["Pacific/Kiritimati", "2027-06-02"],
    ["Pacific/Pago_Pago", "2027-05-31"],
  ]) {
    const page = await stage.newPage({ timezoneId });
    await page.goto("/hangman/daily", { waitUntil: "commit" });
    await page.waitForURL(`**/daily/${date}`);
    assert.is(await state(page), "playing");
  }
});

test("a link to a date keeps that date, and opens if it has come for the player", async () => {
  stage.site.time = Date.parse("2027-01-10T21:00Z");
  for (const date of ["2027-01-10", "2027-01-11"]) {
    const page = await stage.newPage({ timezoneId: "Australia/Sydney" });
    await page.goto(`/hangman/daily/${date}`, { waitUntil: "commit" });
    await page.waitForSelector("footer[data-zone='Australia/Sydney']");
    assert.equal([page.url().slice(-10), await state(page)], [date, "playing"]);
  }
});

test("a result can be copied, and sound plays only when asked for", async () => {
  const page = await stage.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.sounds = 0;
    OscillatorNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
  });
  await page.goto("/hangman/daily");
  await typeAnswers(page, dailyAnswers("hangman", 10));
  await page.click("text=Share result");
  await page.waitForSelector("text=Copied");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Word Parlor Hangman, day 10: .*\n🟪\nhttp/);
  assert.is(await page.evaluate("sounds"), 0);
  await page.goto("/settings");
  await page.check("[name=sound][value=on]");
  await click(page, "text=Save settings");
  await page.goto("/hangman/otter");
  await pressLetters(page, "oter");
  assert.is(await page.evaluate("sounds"), 1);
});

test.run();
