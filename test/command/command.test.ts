import { readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FLOOR, LISTS } from "../support/lists.ts";
import { createPlayer, overHttp } from "../support/player.ts";
import { CLI, folderWith, serving, start } from "../support/processes.ts";

const folder = folderWith({
  "floor.txt": FLOOR,
  "animals.txt": "okapi",
  "six.txt": FLOOR.split("\n").slice(0, 7).join("\n"),
  "mistakes.txt": "dog-it barks\nx-too short",
  "huge.txt": "",
});
truncateSync(join(folder, "huge.txt"), 50_000_000);

const command = (args, env) => start(process.execPath, [CLI, ...args], env, folder);
const run = (...args) => command(args).ended;
const serve = (args = [], env = {}) => serving(command([...args, "--port", "0"], env));

test("--help and --version", async () => {
  assert.match((await run("--help")).stdout, "check FILE...");
  assert.is((await run("--version")).stdout, `${JSON.parse(readFileSync("package.json")).version}\n`);
});

test("check prints a game of seven", async () => {
  const { stdout, code } = await run("check", "floor.txt");
  const slices = "CAR PET CA NE WA RP PO ET HOR SE LA MP MUS IC ".replaceAll(" ", "\n");
  assert.equal([code, stdout], [0, `${FLOOR.replace(/.*/, "Cluelist")}\nSlices\n${slices}`]);
});

test("check sums up other lists, and reports problems by line", async () => {
  const { stdout, stderr, code } = await run("check", "six.txt", "mistakes.txt");
  assert.match(stdout, "Hangman only. Little Words needs 7 answers with clues, and this list has 6.");
  assert.equal([code, stderr], [1, "mistakes.txt:2: “x” is too short. An answer needs two letters.\n"]);
});

test("check --json", async () => {
  const expected = { title: null, entries: [{ answer: "okapi", clue: null }], plays: ["hangman"], problems: [] };
  assert.equal(JSON.parse((await run("check", "--json", "animals.txt")).stdout), expected);
});

for (const [args, message, env] of [
  [["words"], "needs one FILE"],
  [["words", "six.txt"], "not a complete game"],
  [["hangman", "absent.txt"], "no such file"],
  [["check", "huge.txt"], "over 5 MB"],
  [["check", "."], "it is a folder"],
  [["--colour"], "Unknown option"],
  [["--port"], "argument missing"],
  [["--port", "many"], "not a port"],
  [["--games", "absent"], "Cannot read the folder"],
  [["dance"], "no command"],
  [[], "COOKIE_SECRET is not set", { NODE_ENV: "production" }],
  [[], "too short", { COOKIE_SECRET: "short" }],
]) {
  test(`one clear line: ${message}`, async () => {
    const { stderr, code } = await command(args, env).ended;
    assert.equal([code, stderr.split("\n").length], [1, 2]);
    assert.match(stderr, message);
  });
}

test("a busy port gets one clear line", async () => {
  const server = await serve();
  const { stderr, code } = await run("--port", new URL(server.url).port);
  await server.stop();
  assert.is(code, 1);
  assert.match(stderr, /^word-parlor: .*already in use.*\n$/);
});

for (const htmx of [false, true]) {
  test(`words FILE prints an address where the game is won (htmx: ${htmx})`, async () => {
    const server = await serve(["words", "floor.txt"]);
    const player = await createPlayer(overHttp(server.origin), { htmx }).visit(server.url);
    assert.is((await player.finishWords())[0], "CARPET");
    assert.is(player.state(), "won");
    await server.stop();
  });

  test(`a round survives a restart with no configuration (htmx: ${htmx})`, async () => {
    const env = { XDG_STATE_HOME: folderWith() };
    // A built-in list has this name too, and must not be played in its place.
    let server = await serve(["hangman", "animals.txt"], env);
    const player = await createPlayer((path, init) => fetch(server.origin + path, init), { htmx }).visit(server.url);
    await player.letters("oka");
    await server.stop();
    server = await serve(["hangman", "animals.txt"], env);
    await player.letters("pi");
    await server.stop();
    assert.is(player.state(), "won");
    assert.is(statSync(join(env.XDG_STATE_HOME, "word-parlor/secret")).mode & 0o777, 0o600);
  });
}

test("--games takes any file name, and a bad file stops no other", async () => {
  const games = folderWith({
    "Año 2 #1 100%.CSV": "gato,cat",
    "bad.txt": Uint8Array.of(0xe9),
    "daily.txt": "cat",
    "food.tsv": "egg",
    "pets.txt": LISTS.pets,
    "Pets.tsv": "hen",
    "notes.md": "not a list",
  });
  const server = await serve(["--games", games]);
  const player = await createPlayer(overHttp(server.origin)).visit("/");
  await player.visit(player.find(".topics a").getAttribute("href"));
  await player.letters("gato");
  const { stderr } = await server.stop();
  assert.is(player.state(), "won");
  assert.match(
    stderr,
    /bad.txt: .*UTF-8.*\n.*daily.txt: .*reserved.*\n.*food.tsv: Another.*\n.*pets.txt: Another.*\n$/,
  );
});

test("a page, a guess and a first visit stay within their bytes", async () => {
  const server = await serve();
  const player = createPlayer(overHttp(server.origin), { htmx: true });
  const onTheWire = ({ headers }) =>
    [...headers].flat().join("  ").length +
    Number(headers.get("content-length")) +
    "HTTP/1.1 200 OK\r\n\r\n\r\n".length;
  for (const path of ["/hangman", "/hangman/sayings", "/hangman/daily", "/words", "/words/daily"]) {
    await player.visit(path);
    const page = onTheWire(player.responses.at(-1));
    const assets = player.all("script, link").map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href"));
    const sizes = await Promise.all(assets.map(async (asset) => onTheWire(await player.request(asset))));
    assert.ok(page <= 6000, `${path} is ${page} bytes`);
    assert.ok(sizes.at(-1) < 2000, `our script is ${sizes.at(-1)} bytes`);
    assert.ok(sizes.reduce((sum, size) => sum + size, page) <= 22_000, `a first visit is ${page} + ${sizes}`);
    player.responses.length = 0;
    await (path.startsWith("/words") ? player.finishWords() : player.finishHangman());
    const largest = Math.max(...player.responses.map(onTheWire));
    assert.ok(largest <= 1800, `a move in ${path} is ${largest} bytes`);
  }
  await server.stop();
});

test("the edge bundle is under 500 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync("dist/edge.js")).length < 500_000);
});

test.run();
