import { type Line, withoutEmptyCells } from "./lines.ts";

export type Separator = {
  readonly pattern: RegExp;
  /** What counts as a vote for it, where that is less than all it can split. */
  readonly vote?: RegExp;
  /** A strong mark is hardly ever part of an answer, so it needs no majority. */
  readonly strong: boolean;
  /** The mark itself, if spreadsheets put it between columns. */
  readonly column?: string;
};

export const BARE_DASH: Separator = { pattern: /[-–—]/, vote: /(?<![ -])-|-(?![ -]|$)/, strong: false };

const SEPARATORS: readonly Separator[] = [
  { pattern: /\t+/, strong: true, column: "\t" },
  { pattern: /\|/, strong: true },
  { pattern: / (?:--?|[–—])(?: |$)/, strong: true },
  BARE_DASH,
  { pattern: /[–—]/, strong: false },
  { pattern: /:/, strong: false },
  { pattern: /,/, strong: false, column: "," },
  { pattern: /;/, strong: false, column: ";" },
  { pattern: /=/, strong: false },
];

export function hasStrongSeparator(text: string): boolean {
  return SEPARATORS.some(({ strong, pattern }) => strong && pattern.test(text));
}

export function hasSeparator(text: string): boolean {
  return SEPARATORS.some(({ pattern }) => pattern.test(text));
}

/** Of marks that split equally many lines, the one that comes first in most of them. */
function earliest(tied: readonly Separator[], lines: readonly Line[]): Separator | null {
  if (tied.length < 2) return tied[0] ?? null;
  const firsts = lines.map(({ masked }) => {
    const places = tied.map(({ pattern, vote = pattern }) => masked.search(vote) >>> 0);
    return masked.length > Math.min(...places) ? places.indexOf(Math.min(...places)) : -1;
  });
  const wins = tied.map((_, index) => firsts.filter((first) => first === index).length);
  return tied[wins.indexOf(Math.max(...wins))] ?? null;
}

/** The mark that splits the most lines. Null for a list of answers alone. */
export function chooseSeparator(lines: readonly Line[]): Separator | null {
  const counts = SEPARATORS.map(({ pattern, vote = pattern, strong }) => {
    const count = lines.reduce((total, { masked }) => total + Number(vote.test(masked)), 0);
    return strong || count * 2 > lines.length ? count : 0;
  });
  const most = Math.max(...counts);
  if (most === 0) return null;
  const tied = SEPARATORS.filter((_, index) => counts[index] === most);
  return tied.find(({ strong }) => strong) ?? earliest(tied, lines);
}

export function hasManyColumns(lines: readonly Line[], { column }: Separator): boolean {
  if (!column) return false;
  const wide = lines.filter(({ masked }) => masked.split(column).filter((cell) => cell.trim() !== "").length > 2);
  return wide.length * 2 > lines.length;
}

/** The text on each side of the first separator, still quoted. The second is null where the line has no separator. */
export function split({ text, masked }: Line, separator: Separator | null): [string, string | null] {
  const match = separator?.pattern.exec(masked);
  if (!match) return [text, null];
  const rest = text.slice(match.index + match[0].length);
  const second = (separator?.column ? withoutEmptyCells(rest) : rest).trim();
  // A spreadsheet ends every row with its separator, a title's row too.
  return [text.slice(0, match.index).trim(), second === "" && separator?.column ? null : second];
}
