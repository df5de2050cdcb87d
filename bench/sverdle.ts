import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { start } from "../test/support/processes.ts";
import { recordingPlayer } from "./recorder.ts";

const HOME = join(tmpdir(), "word-parlor-peer");
const CREATE =
  'npx -y sv@0.17.1 create sverdle --template demo --types ts --add sveltekit-adapter="adapter:node" --install npm';
const WORDS = ["crane", "moist", "build", "happy", "lemon", "tiger", "quick"];

/** Built once, outside the checkout. */
export function buildSverdle() {
  if (existsSync(join(HOME, "sverdle/build/index.js"))) return;
  mkdirSync(HOME, { recursive: true });
  execSync(`${CREATE} && cd sverdle && npm run build`, { cwd: HOME, stdio: ["ignore", 2, 2] });
}

export function startSverdle(port) {
  const env = { HOST: "127.0.0.1", PORT: port, ORIGIN: `http://127.0.0.1:${port}` };
  return start(process.execPath, ["build"], env, join(HOME, "sverdle"));
}

export async function sverdleScenarios(server) {
  const [scripted, plain, page] = [[], [], []];
  for (let game = 0; game < 20; game++) {
    const player = recordingPlayer(server, false);
    const guess = (word, headers) =>
      player.request("/sverdle?/enter", {
        method: "POST",
        headers,
        body: new URLSearchParams([...word].map((letter) => ["guess", letter])),
      });
    const withScripts = async (word) => {
      await guess(word, { "x-sveltekit-action": "true", accept: "application/json" });
      await player.request("/sverdle/__data.json?x-sveltekit-invalidated=01");
    };
    for (let turn = 0; turn < 4; turn++) {
      const word = WORDS[(game + turn) % WORDS.length];
      if (game % 2) scripted.push(await player.record(() => withScripts(word)));
      else plain.push(await player.record(() => guess(word, { accept: "text/html" })));
      if (!player.cookies.get("sverdle")?.includes(word)) throw new Error("Sverdle did not take the guess");
      page.push(await player.record(() => player.visit("/sverdle")));
    }
  }
  return [
    { name: "Sverdle: guess with scripts", kind: "guess", server, jobs: scripted },
    { name: "Sverdle: move without scripts", kind: "plain", server, jobs: plain },
    { name: "Sverdle: page", kind: "page", server, jobs: page },
  ];
}
