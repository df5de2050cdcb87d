import { execSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { suite, test } from "uvu";
import * as assert from "uvu/assert";
import { decoded } from "../support/decoded.ts";
import { FLOOR } from "../support/lists.ts";
import { createPlayer, overHttp } from "../support/player.ts";
import { answering, folderWith, freePort } from "../support/processes.ts";
import { COMMAND_RUNTIMES, EDGE_RUNTIMES } from "../support/runtimes.ts";
import { dailyAnswers, OTHER_SECRET, SECRET } from "../support/site.ts";

const RUNTIMES = { ...COMMAND_RUNTIMES, ...EDGE_RUNTIMES };

async function launch(name, env = { COOKIE_SECRET: SECRET }, bundle = undefined) {
  const port = await freePort();
  return answering(RUNTIMES[name](port, env, bundle), port);
}

/** The bytes as they were sent: fetch would undo any compression. */
async function rawRequest(url, options, body) {
  const [response] = await once(request(url, options).end(body), "response");
  return { headers: response.headers, status: response.statusCode, bytes: await buffer(response) };
}

for (const name of Object.keys(RUNTIMES)) {
  const on = suite(name);
  let server;
  on.before(async () => {
    server = await launch(name, { COOKIE_SECRET: SECRET, TIME_ZONE: "Asia/Tokyo" });
  });
  on.after(() => server.stop());

  for (const htmx of [false, true]) {
    on(`both games, the coach and the devious opponent (htmx: ${htmx})`, async () => {
      const player = createPlayer(overHttp(server.origin), { htmx });
      await (await player.visit("/words/daily")).finishWords();
      assert.is(player.state(), "won");
      await (await player.visit("/hangman/daily/2027-01-01")).type(dailyAnswers("hangman", 1)[0]);
      assert.is(player.state(), "won");
      await (await player.visit("/hangman/devious")).finishHangman();
      assert.match((await player.follow("Review")).text("#coach"), "The coach would have tried");
      assert.match((await player.visit("/settings")).text("#zone"), "Automatic (Asia/Tokyo)");
    });
  }

  on("an upload becomes a link that plays", async () => {
    const player = await createPlayer(overHttp(server.origin)).visit("/create");
    await player.press("[enctype] .main", { file: new File([FLOOR], "floor.txt") });
    assert.is((await (await player.visit(player.text("#words-link"))).finishWords())[0], "CARPET");
  });

  on("pages, fragments and assets are compressed once, and only if asked", async () => {
    const player = await createPlayer(overHttp(server.origin)).visit("/hangman");
    const form = { "hx-request": "true", "content-type": "application/x-www-form-urlencoded" };
    for (const [path, start, method, headers, body] of [
      ["/hangman", "<!doctype html>"],
      ["/hangman", '<div id="board"', "POST", form, "letter=e"],
      [player.find("script").getAttribute("src"), "var htmx"],
    ]) {
      const ask = (more) => rawRequest(server.origin + path, { method, headers: { ...headers, ...more } }, body);
      for (const accepted of ["gzip, deflate, br, zstd", "gzip"]) {
        const packed = await ask({ "accept-encoding": accepted });
        assert.ok(accepted.split(", ").includes(packed.headers["content-encoding"]));
        assert.ok(decoded(packed.headers, packed.bytes).startsWith(start));
      }
      assert.ok(String((await ask({})).bytes).startsWith(start));
    }
  });

  on("HEAD, /healthz and a body of unknown length", async () => {
    const head = await rawRequest(`${server.origin}/words`, { method: "HEAD" });
    assert.equal([head.status, head.bytes.length, head.headers["cache-control"]], [200, 0, "no-store"]);
    assert.is(await (await fetch(`${server.origin}/healthz`)).text(), "ok\n");
    const chunked = (body) =>
      rawRequest(`${server.origin}/hangman`, { method: "POST", headers: { "transfer-encoding": "chunked" } }, body);
    assert.equal([(await chunked("letter=e")).status, (await chunked("a".repeat(5000))).status], [303, 413]);
  });

  on.run();
}

for (const name of Object.keys(EDGE_RUNTIMES)) {
  test(`${name} says what to set when the secret is missing or short`, async () => {
    for (const env of [{}, { COOKIE_SECRET: "short" }]) {
      const server = await launch(name, env);
      const response = await fetch(server.origin);
      assert.is(response.status, 503);
      assert.match(await response.text(), /COOKIE_SECRET.*32 or more/);
      await server.stop();
    }
  });
}

for (const name of Object.keys(COMMAND_RUNTIMES)) {
  test(`${name} finishes a request in flight on SIGTERM`, async () => {
    const server = await launch(name);
    const sending = request(`${server.origin}/hangman`, { method: "POST", headers: { "content-length": 8 } });
    const answered = once(sending, "response");
    sending.write("lett");
    await sleep(300);
    const ended = server.stop("SIGTERM");
    await sleep(300);
    sending.end("er=e");
    assert.is((await answered)[0].resume().statusCode, 303);
    assert.is((await ended).code, 0);
  });
}

test("each move can go to the next runtime, through a restart with a new secret in front", async () => {
  const names = ["the command on Node", ...Object.keys(EDGE_RUNTIMES)];
  const servers = [];
  for (const name of names) servers.push(await launch(name, { COOKIE_SECRET: `${SECRET},${OTHER_SECRET}` }));
  for (const htmx of [false, true]) {
    let turn = 0;
    const player = createPlayer((path, init) => fetch(servers[turn++ % names.length].origin + path, init), { htmx });
    const restart = async (index) => {
      await servers[index].stop();
      servers[index] = await launch(names[index], { COOKIE_SECRET: `${OTHER_SECRET}, ${SECRET}` });
    };
    const letters = [...new Set(dailyAnswers("hangman", 1)[0])];
    await (await player.visit("/hangman/daily/2027-01-01")).letters(letters.slice(0, 2));
    await restart(3);
    await player.letters(letters.slice(2));
    assert.equal([player.state(), player.misses()], ["won", 0]);
    await (await player.visit("/words/mixed-bag")).pick("BRO", "WS");
    await restart(1);
    await player.pick("ER");
    await player.do("guess");
    assert.equal([(await player.finishWords()).length, player.state()], [6, "won"]);
  }
  await Promise.all(servers.map((server) => server.stop()));
});

test("GAMES_DIR puts an operator's lists in the edge bundle", async () => {
  const bundle = join(folderWith(), "edge.js");
  execSync("npm run build", { env: { ...process.env, GAMES_DIR: folderWith({ "ours.txt": FLOOR }) } });
  copyFileSync("dist/edge.js", bundle);
  execSync("npm run build");
  const server = await launch("workerd", undefined, bundle);
  assert.is((await createPlayer(overHttp(server.origin)).visit("/words/ours")).text("h1 span"), "Around the house");
  await server.stop();
});

test.run();
