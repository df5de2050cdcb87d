import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { click, launchChromium, typeAnswers } from "../support/browser.ts";
import { answering, CLI, folderWith, freePort, onPath, serving, start } from "../support/processes.ts";
import { dailyAnswers, SECRET } from "../support/site.ts";

/** nginx with the location block that the deployment guide gives. Its plain port only shows that it has started. */
async function startProxy(upstream) {
  const [location] = readFileSync("docs/deploy.md", "utf8").match(/location \/ \{[^}]*\}/);
  const [port, plainPort] = [await freePort(), await freePort()];
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path .;`);
  const folder = folderWith({
    "nginx.conf": `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log off; ${folders.join(" ")} server {
        listen 127.0.0.1:${port} ssl; listen 127.0.0.1:${plainPort};
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${location.replace("http://127.0.0.1:3000", upstream)}
      } }`,
  });
  const certificate = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const proxy = await answering(start(onPath("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]), plainPort);
  return Object.assign(proxy, { origin: `https://127.0.0.1:${port}` });
}

test("behind a TLS proxy both kinds of move work, cookies are Secure and nothing leads to http", async () => {
  const server = await serving(start(process.execPath, [CLI, "--port", 0], { COOKIE_SECRET: SECRET }));
  const proxy = await startProxy(server.origin);
  const browser = await launchChromium();
  try {
    for (const javaScriptEnabled of [true, false]) {
      const page = await browser.newPage({ baseURL: proxy.origin, ignoreHTTPSErrors: true, javaScriptEnabled });
      const origins = new Set();
      page.on("request", (request) => origins.add(new URL(request.url()).origin));
      await page.goto("/words/daily");
      await click(page, "#shuffle");
      for (const game of ["hangman", "words"]) {
        await page.goto(`/${game}/daily/2027-01-01`);
        await typeAnswers(page, dailyAnswers(game, 1));
        assert.match(await page.textContent("#share"), `${proxy.origin}/${game}/daily/`);
      }
      assert.equal([...new Set((await page.context().cookies()).map(({ secure }) => secure))], [true]);
      assert.equal([...origins], [proxy.origin]);
    }
  } finally {
    await Promise.all([browser.close(), proxy.stop(), server.stop()]);
  }
});

test.run();
