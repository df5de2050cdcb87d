import type { Alphabet } from "../model/alphabet.ts";
import type { Cell, VisibleHangman } from "../model/hangman/visible.ts";
import { lazy, perObject } from "../model/memoize.ts";
import { upperCase } from "../model/text.ts";
import { frozen, type Html, kept, spaced } from "./html.ts";

// The word and the keys. Each letter's markup is rendered once and kept, since every move shows them all again.

const BLANK = frozen(<i>-</i>);
const found = kept((text: string) => <b>{text}</b>);
const missed = kept((text: string) => <u>{text}</u>);

function letter({ kind, text }: Cell): Html | string {
  if (kind === "hidden") return BLANK;
  if (kind === "given") return text;
  return kind === "found" ? found(text) : missed(text);
}

const MARK_NAMES: Record<string, string> = {
  " ": "space",
  "-": "hyphen",
  "'": "apostrophe",
  "’": "apostrophe",
  ",": "comma",
};

/** For ears: a hidden letter is “blank”, so that it never sounds like a hyphen. */
export function spelledOut({ cells, alphabet }: VisibleHangman): string {
  const name = ({ kind, text }: Cell): string =>
    kind === "hidden" ? "blank" : (MARK_NAMES[text] ?? upperCase(text, alphabet.language));
  return cells.map(name).join(", ");
}

/** Letters shrink so that a long word stays on one line, and a long phrase on a few. */
function sizeFor(words: readonly (readonly Cell[])[]): string | undefined {
  const longest = Math.max(...words.map((word) => word.length));
  if (longest > 14) return "tiny";
  return longest > 10 || words.length > 2 ? "small" : undefined;
}

export function HiddenWord({ cells, language }: { cells: readonly Cell[]; language: string | null }): Html {
  const words: Cell[][] = [[]];
  for (const cell of cells) {
    if (cell.text === " ") words.push([]);
    else words.at(-1)?.push(cell);
  }
  return (
    <p id="word" class={sizeFor(words)} lang={language ?? undefined} aria-hidden="true">
      {words.map((word) => [<span>{word.map(letter)}</span>, " "])}
    </p>
  );
}

type KeyState = "new" | "hit" | "miss";

/** A spent key is aria-disabled, since a disabled one would drop the focus. */
function key(value: string, face: string, state: KeyState): Html {
  const spent = state !== "new";
  return frozen(
    <button
      type="submit"
      id={`k${value}`}
      name="letter"
      value={value}
      hx-post=""
      class={spent ? state : undefined}
      aria-disabled={spent ? "true" : undefined}
      aria-label={spent ? `${face}, ${state}` : undefined}
    >
      {face}
    </button>,
  );
}

const keysOf = perObject(({ keys, language }: Alphabet) =>
  keys.map((value) => {
    const shown = (state: KeyState) => lazy(() => key(value, upperCase(value, language), state));
    return { value, new: shown("new"), hit: shown("hit"), miss: shown("miss") };
  }),
);

export function keyboard({ alphabet, hits, wrongKeys }: VisibleHangman): Html {
  const keys = keysOf(alphabet).map((key) => {
    if (hits.includes(key.value)) return key.hit();
    return wrongKeys.includes(key.value) ? key.miss() : key.new();
  });
  return spaced(keys);
}
