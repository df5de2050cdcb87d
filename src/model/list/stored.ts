import type { List } from "./list.ts";

// How links and the build keep a list that has been read: title, language, then answer-tab-clue, a line each.
// It takes no guesswork to open, so a change to the reader can never change an old link.

export function toStored({ title, language, entries }: List): string {
  const lines = entries.map(({ answer, clue }) => (clue === null ? answer : `${answer}\t${clue}`));
  return [title ?? "", language ?? "", ...lines].join("\n");
}

export function fromStored(text: string): List {
  const [title, language, ...lines] = text.split("\n");
  const entries = lines.map((line) => {
    const [answer = "", clue] = line.split("\t");
    return { answer, clue: clue || null };
  });
  return { title: title || null, language: language || null, entries };
}
