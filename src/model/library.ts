import { scheduled } from "./daily.ts";
import type { Entry, List } from "./list/list.ts";
import { fromStored } from "./list/stored.ts";
import { lazy, memoize } from "./memoize.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

const RESERVED_NAMES: readonly string[] = ["daily", "link", "devious", ...LEVELS, "", ".", ".."];

/** The built-in content, as the build writes it. Lists are in their stored form, and opened on first use. */
export type Content = {
  readonly topics: Readonly<Record<string, string>>;
  readonly puzzles: Readonly<Record<string, string>>;
  readonly dailyWords: readonly string[];
  readonly dailyHangman: string;
  /** For each of the topics' entries in turn, the position of its level, or a space for none. */
  readonly levels: string;
  readonly dictionary: readonly string[];
};

export type Named = { readonly name: string; readonly list: List };

export type Library = {
  readonly topics: () => readonly Named[];
  readonly puzzles: () => readonly Named[];
  readonly added: readonly Named[];
  readonly named: (name: string) => List | undefined;
  readonly allForHangman: () => List;
  readonly allForWords: () => List;
  readonly level: (level: Level) => List;
  readonly dailyWords: (day: number) => List;
  readonly dailyHangman: (day: number) => List;
};

/** Why a list cannot have this name, with the remedy. Letter case does not tell names apart. */
export function nameProblem(name: string, taken: readonly string[]): string | null {
  const same = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  if (RESERVED_NAMES.some(same)) return `The name “${name}” is a reserved address. Rename the file.`;
  return taken.some(same) ? `Another list is already named “${name}”. Rename the file.` : null;
}

export function builtInNames({ topics, puzzles }: Content): string[] {
  return [...Object.keys(topics), ...Object.keys(puzzles)];
}

function open(stored: Readonly<Record<string, string>>): Named[] {
  return Object.entries(stored).map(([name, text]) => ({ name, list: fromStored(text) }));
}

function pool(title: string, entries: readonly Entry[]): List {
  const distinct = new Map(entries.map((entry) => [entry.answer.toLowerCase(), entry]));
  return { title, language: null, entries: [...distinct.values()] };
}

/** Sayings would crowd the board, and a one-tile answer gives itself away. */
export function suitsTiles({ answer }: Entry): boolean {
  return answer.length > 3 && answer.length < 13;
}

export function openLibrary(content: Content, added: readonly Named[]): Library {
  const topics = lazy(() => open(content.topics));
  const puzzles = lazy(() => open(content.puzzles));
  const byName = lazy(() => new Map([...topics(), ...puzzles(), ...added].map(({ name, list }) => [name, list])));
  const topicEntries = lazy(() => topics().flatMap(({ list }) => list.entries));
  const hangmanSchedule = lazy(() => fromStored(content.dailyHangman).entries);
  return {
    topics,
    puzzles,
    added,
    named: (name) => byName().get(name),
    allForHangman: lazy(() => pool("All topics", topicEntries())),
    allForWords: lazy(() => pool("All topics", topicEntries().filter(suitsTiles))),
    level: memoize(LEVELS.length, (level) => {
      const mark = String(LEVELS.indexOf(level));
      const entries = topicEntries().filter((_, position) => content.levels[position] === mark);
      return pool(`${level.charAt(0).toUpperCase()}${level.slice(1)} words`, entries);
    }),
    dailyWords: memoize(400, (day) => fromStored(scheduled(content.dailyWords, day) ?? "")),
    dailyHangman: memoize(400, (day) => {
      const entry = scheduled(hangmanSchedule(), day);
      return { title: null, language: null, entries: entry ? [entry] : [] };
    }),
  };
}
