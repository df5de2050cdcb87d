import { describe, expect, test } from "vitest";
import { printList } from "../../src/model/list/print.ts";
import { FLOOR } from "../support/lists.ts";
import { createSite, library, MODES, OTHER_SECRET } from "../support/site.ts";

async function make(fields, options) {
  const player = await createSite(options).player().visit("/create");
  return player.press("[enctype] .main", fields);
}

const linkTo = (player, game) => new URL(player.text(`#${game}-link`)).pathname;
const listOf = (entries) => printList({ title: null, language: null, entries });
const topicEntries = library.allForWords().entries;

describe.each(MODES)("with $mode", ({ htmx }) => {
  test("a link for 40 clued words plays on a server with another secret", async () => {
    const author = await make({
      title: "Week 4",
      list: listOf(topicEntries.filter(({ clue }) => clue.length >= 30).slice(0, 40)),
    });
    const player = createSite({ secrets: [OTHER_SECRET] }).player({ htmx });
    await (await player.visit(linkTo(author, "words"))).finishWords();
    expect(player.state()).toBe("won");
    await (await player.visit(linkTo(author, "hangman"))).finishHangman();
    expect(player.text(".result")).toContain("Word 1 of 40");
  });

  test("a challenge is one answer, never split", async () => {
    const author = await createSite().player().visit("/create");
    await author.press("#clue + button", { answer: "Well-known, really: yes", clue: "famous" });
    const player = await createSite().player({ htmx }).visit(linkTo(author, "hangman"));
    await player.type("well known really yes");
    expect(player.status()).toBe("You won! The answer is Well-known, really: yes.");
  });
});

test("the result shows each line's tiles, and leads back to the editor and to a download", async () => {
  const author = await make({ list: FLOOR.replaceAll("-", "\t") });
  expect(author.all(".reading tbody tr:first-child > *").map(({ text }) => text)).toEqual([
    "2",
    "carpet",
    "it gets walked all over",
    "CAR PET",
  ]);
  expect(author.text()).toContain("only on this computer");
  const qr = await author.request(author.find(".qr img").getAttribute("src"));
  expect([qr.headers.get("content-type"), await qr.text()]).toEqual(["image/svg+xml", expect.stringMatching(/^<svg/)]);
  await (await author.follow("your editor link")).do("download");
  expect(author.html).toBe(FLOOR);
  expect(author.responses.at(-1).headers.get("content-disposition")).toContain("around-the-house.txt");
});

test("links use the public address", async () => {
  const author = await make({ list: "cat" }, { publicUrl: "https://games.example.org" });
  expect(author.text("#hangman-link")).toMatch(/^https:\/\/games\.example\.org\/hangman\/link\//);
  expect(author.text()).not.toContain("only on this computer");
});

test("problems name their lines, and what was typed comes back", async () => {
  const list = "\notter-river swimmer\nx-</textarea>\nOtter-again";
  const author = await make({ title: 'My "list"', list });
  expect([author.code, author.all("#problems li").map(({ text }) => text.slice(0, 7))]).toEqual([
    422,
    ["Line 3:", "Line 4:"],
  ]);
  const { body } = author.formFor("[enctype] .main");
  expect([body.get("title"), body.get("list").replaceAll("\r", "")]).toEqual(['My "list"', list]);
  expect(author.has("#hangman-link")).toBe(true);
});

test("an upload fills the editor, and a bad one leaves it as it was", async () => {
  const good = await make({ list: "typed", file: new File(["cat,pet\r\ndog,pal"], "list.csv") });
  expect([good.text("#list"), good.text("#displaced")]).toEqual(["cat,pet dog,pal", "typed"]);
  const bad = await make({ list: "typed", file: new File([Uint8Array.of(0xe9)], "list.txt") });
  expect([bad.code, bad.text("#list"), bad.text("#problems")]).toEqual([
    422,
    "typed",
    expect.stringContaining("UTF-8"),
  ]);
});

test("a list too long for a link is told the limit and offered as a file", async () => {
  const list = listOf(topicEntries.slice(0, 300));
  const author = await make({ list });
  expect([author.has("#hangman-link"), author.text(".alert")]).toEqual([
    false,
    expect.stringContaining("3000 characters"),
  ]);
  expect((await author.do("download")).html).toBe(list);
  expect((await make({ list: "cat\n".repeat(70_000) })).code).toBe(413);
});

test("a player's page credits the author, is not indexed, and leads to no answers", async () => {
  const author = await make({ list: `# language: en-GB\n${FLOOR}` });
  const player = await author.tab().visit(linkTo(author, "words"));
  expect(player.text()).toContain("written by its author");
  expect(player.find("[property=og:title]").getAttribute("content")).toContain("Around the house");
  expect([player.has("[name=robots][content=noindex]"), player.has("#clues [lang=en-GB]")]).toEqual([true, true]);
  expect(player.html).not.toMatch(/\/create\/|carpet/i);
  await player.follow("Print a worksheet");
  expect(player.html).not.toMatch(/\/create\/|carpet/i);
  await author.follow("Answer key");
  expect([author.text("ol b"), author.text("article ul")]).toEqual(["CARPET", player.text("article ul")]);
});

test("a link that was cut short says so", async () => {
  const author = await make({ list: FLOOR });
  await author.visit(linkTo(author, "hangman").slice(0, -9));
  expect([author.code, author.status()]).toEqual([400, expect.stringContaining("cut short or changed")]);
});
