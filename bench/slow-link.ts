import { launchChromium } from "../test/support/browser.ts";
import { median, printTable } from "./measure.ts";

const NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const VISITS = 5;

async function firstVisit(browser, { url, prepare, button, done }) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, timezoneId: "UTC" });
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.goto(url, { waitUntil: "networkidle" });
  const loaded = bytes;
  const paint = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await prepare?.(page);
  const guess = await page.evaluate(
    ([button, done]) =>
      new Promise((resolve) => {
        const started = performance.now();
        const watcher = new MutationObserver(
          () => document.querySelector(done) && resolve(performance.now() - started),
        );
        watcher.observe(document.body, { subtree: true, attributes: true, childList: true });
        document.querySelector(button).click();
      }),
    [button, done],
  );
  await page.close();
  return { paint, guess, kilobytes: loaded / 1000 };
}

export async function slowLink(ours, sverdle) {
  const spent = "#board [aria-disabled]";
  const games = {
    Sverdle: {
      url: `${sverdle.origin}/sverdle`,
      prepare: (page) => page.keyboard.type("crane", { delay: 100 }),
      button: "[data-key=enter]",
      done: ".row:nth-of-type(2).current",
    },
    Hangman: { url: `${ours.origin}/hangman`, button: "#ke", done: spent },
    "Little Words": { url: `${ours.origin}/words`, button: "[name=tile]", done: spent },
  };
  const browser = await launchChromium();
  const visits = Object.keys(games).map(() => []);
  for (let turn = 0; turn < VISITS; turn++) {
    for (const [index, game] of Object.values(games).entries()) visits[index].push(await firstVisit(browser, game));
  }
  await browser.close();
  const figure = (index, name, digits) => {
    const [peer, own] = [0, index].map((which) => median(visits[which].map((visit) => visit[name])));
    return `${own.toFixed(digits)} (${(peer / own).toFixed(2)}×)`;
  };
  printTable(
    ["On a slow link", "First paint, ms", "A guess, ms", "First visit, KB"],
    Object.keys(games).map((name, index) => [
      name,
      figure(index, "paint", 0),
      figure(index, "guess", 0),
      figure(index, "kilobytes", 1),
    ]),
  );
}
