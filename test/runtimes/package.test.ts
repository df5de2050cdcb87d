import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createPlayer, overHttp } from "../support/player.ts";
import { folderWith, serving, start } from "../support/processes.ts";

const PROGRAM = `import { createApp } from "word-parlor";
const app = createApp({ secrets: ["s".repeat(32)], lists: { pets: "cat" } });
const status: number = (await app.request("/hangman/pets")).status;
console.log(String(status));
// @ts-expect-error: this compiles only if the types are missing
() => createApp({});
`;

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function packed() {
  const folder = folderWith();
  run(".", "npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

for (const [source, locate] of [
  ["npm pack", packed],
  ["a git URL", () => `git+${pathToFileURL(".")}`],
]) {
  test(`installed from ${source}, the package serves both games and exports createApp with types`, async () => {
    const project = folderWith({ "package.json": '{ "type": "module" }', "program.ts": PROGRAM });
    run(project, "npm", "install", locate());
    assert.equal(readdirSync(join(project, "node_modules/word-parlor")).sort(), [
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "dist",
      "package.json",
    ]);
    run(project, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "program.ts");
    assert.is(run(project, process.execPath, "program.js"), "200\n");

    const server = await serving(start(join(project, "node_modules/.bin/word-parlor"), ["--port", 0], {}, project));
    const player = createPlayer(overHttp(server.origin));
    await (await player.visit("/words")).finishWords();
    assert.is(player.state(), "won");
    assert.ok(await (await player.visit("/hangman")).finishHangman());
    await server.stop();
  });
}

test.run();
