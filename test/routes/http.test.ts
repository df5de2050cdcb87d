import { gunzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { ASSETS } from "../../src/generated/assets.ts";
import { compress } from "../../src/node/compress.ts";
import { createSite, MODES, OTHER_SECRET, SECRET } from "../support/site.ts";

describe.each(MODES)("with $mode", ({ htmx }) => {
  async function midRound(site = createSite(), headers = {}) {
    const player = await site.player({ htmx, headers }).visit("/hangman/otter");
    await player.letters("t");
    return player;
  }

  test("a move is a redirect or fragments, and is never cached", async () => {
    const { responses } = await midRound();
    expect(responses.map(({ status }) => status)).toEqual(htmx ? [200, 200] : [200, 303, 200]);
    for (const { headers } of responses) expect(headers.get("cache-control")).toBe("no-store");
  });

  test.each([
    ["edited", (value) => value.slice(0, 40) + (value[40] === "A" ? "B" : "A") + value.slice(41)],
    ["cut", (value) => value.slice(0, 30)],
    ["not ours", () => "%E0%A4%A"],
    ["renamed", (_, cookies) => cookies.get("wp_hangman_shelf")],
    ["foreign", async () => (await midRound(createSite({ secrets: [OTHER_SECRET] }))).cookies.get("wp_hangman")],
  ])("a cookie that is %s means a new round and a notice", async (_, spoil) => {
    const player = await midRound();
    player.cookies.set("wp_hangman", await spoil(player.cookies.get("wp_hangman"), player.cookies));
    await player.letters("o");
    expect([player.code, player.word(), player.status()]).toEqual([
      200,
      "-----",
      expect.stringContaining("could not be read"),
    ]);
    await player.letters("oter");
    expect(player.state()).toBe("won");
  });

  test("a browser that refuses cookies is told so", async () => {
    const cookies = Object.assign(new Map(), { set() {} });
    const player = await createSite().player({ htmx, cookies }).visit("/words/floor");
    await player.pick("CA");
    expect(player.status()).toContain("Allow cookies");
  });

  test.each([
    ["an empty form", "", 400, "held nothing"],
    ["unknown fields", "colour=red&do=fly&hint=9-answer&tile=x", 400, "held nothing"],
    ["a 1 MB body", `answer=${"a".repeat(1_000_000)}`, 413, "too much"],
  ])("%s is refused, and the round stays", async (_, body, code, message) => {
    const player = await midRound();
    for (const path of ["/words/floor", "/hangman/otter"]) {
      await player.submit({ path, body, swaps: htmx });
      expect([player.code, player.status()]).toEqual([code, expect.stringContaining(message)]);
    }
    expect((await player.visit("/hangman/otter")).word()).toBe("-tt--");
  });

  test.each([
    [{}, 200],
    [{ "sec-fetch-site": "same-origin", origin: "https://behind.a.proxy" }, 200],
    [{ origin: "https://localhost" }, 200],
    [{ origin: "https://games.example.org" }, 200],
    [{ "sec-fetch-site": "same-site" }, 403],
    [{ "sec-fetch-site": "cross-site", origin: "http://localhost" }, 403],
    [{ origin: "http://localhost.example.com" }, 403],
    [{ origin: "null" }, 403],
  ])("the guard answers %j with %i", async (headers, code) => {
    expect((await midRound(createSite({ publicUrl: "https://games.example.org" }), headers)).code).toBe(code);
  });

  test("after one visit under a new secret, the old can be dropped", async () => {
    const site = createSite();
    const player = await midRound(site);
    await (await player.visit("/hangman/pets")).finishHangman();
    await (await player.visit("/words/floor")).type("lamp");
    site.restart({ secrets: [OTHER_SECRET, SECRET] });
    await player.type("poet");
    site.restart({ secrets: [OTHER_SECRET] });
    expect((await player.visit("/words/floor")).all("[data-solved]")).toHaveLength(2);
    expect((await player.visit("/hangman/otter")).word()).toBe("-tt--");
    await (await player.visit("/hangman/pets")).do("new");
    expect(player.text("#board")).toContain("Word 2 of 3");
    expect((await player.visit("/stats")).text("dd")).toBe("1");
  });
});

test("cookies are HttpOnly and Lax, and Secure only over HTTPS", async () => {
  const { app } = createSite();
  const cookie = async (url, headers) => (await app.request(url, { headers })).headers.getSetCookie()[0];
  expect(await cookie("/hangman")).toMatch(/; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await cookie("https://localhost/hangman")).toMatch(/; Secure$/);
  expect(await cookie("/hangman", { "x-forwarded-proto": "https" })).toMatch(/; Secure$/);
  expect(await cookie("/hangman", { forwarded: "for=x;proto=https" })).toMatch(/; Secure$/);
});

test("pages have a strict policy, and assets are immutable and set no cookie", async () => {
  const { app } = createSite();
  const policy = (await app.request("/")).headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'sha256-/);
  const { headers } = await app.request(ASSETS.htmx.path);
  expect([headers.get("cache-control"), headers.get("set-cookie")]).toEqual([
    expect.stringContaining("immutable"),
    null,
  ]);
});

test("compression changes nothing but the size", async () => {
  const { app } = createSite({ compress });
  for (const path of ["/", "/help", "/settings", ASSETS.script.path]) {
    const plain = await app.request(path, { headers: { "accept-encoding": "br, gzip;q=0" } });
    const packed = await app.request(path, { headers: { "accept-encoding": "gzip" } });
    expect(String(gunzipSync(await packed.arrayBuffer()))).toBe(await plain.text());
  }
});

test.each([
  "/nowhere",
  "/hangman/nothing",
  "/hangman/constructor",
  "/words/pets",
  "/words/easy",
  "/hangman/devious/3",
  "/words/001",
  "/worksheet/daily/2027-01-01",
  "/worksheet/floor?sheet=2",
  "/hangman/%E0%A4%A",
])("%s is not found", async (path) => {
  const player = await createSite().player().visit(path);
  expect([player.code, player.text("h1")]).toEqual([404, "Page not found"]);
});

test("a failure is logged with its cause and without cookies", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const site = createSite();
  const player = await site.player().visit("/hangman");
  site.restart({ now: () => JSON.parse("the cause") });
  await player.visit("/");
  expect([player.code, player.text("h1")]).toEqual([500, "Something went wrong"]);
  expect(log.mock.calls).toEqual([["GET / failed:", expect.any(SyntaxError)]]);
  log.mockRestore();
});

test.each([
  [{ secrets: [] }, "COOKIE_SECRET is not set"],
  [{ secrets: [SECRET, "short"] }, "too short"],
  [{ timeZone: "Mars/Olympus" }, "TIME_ZONE"],
  [{ publicUrl: "example.org" }, "PUBLIC_URL"],
  [{ lists: { daily: "cat" } }, "reserved"],
])("createApp refuses %j", (options, message) => expect(() => createSite(options)).toThrow(message));
