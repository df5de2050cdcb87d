import { isHeader, namesClues } from "./header.ts";
import { type Line, withText } from "./lines.ts";
import { unquote } from "./quoting.ts";
import { hasStrongSeparator, type Separator, split } from "./separator.ts";

/** A line, split. `clue` is null where the line has no separator, and empty where nothing follows it. */
export type Row = { readonly line: Line; readonly answer: string; readonly clue: string | null };

/** One line of three or more comma-separated words, as a line for each. */
export function spreadWordLine(lines: readonly Line[]): Line[] | null {
  const [line] = lines;
  if (!line || lines.length > 1 || hasStrongSeparator(line.masked)) return null;
  const words = [...line.masked.matchAll(/[^,]+/g)]
    .map(({ index, 0: cell }) => line.text.slice(index, index + cell.length).trim())
    .filter((word) => word !== "");
  // With a dash, a line of long phrases is more likely an answer and its clue.
  const areWords =
    !/[:=]/.test(line.masked) && !(line.masked.includes("-") && words.some((word) => word.split(" ", 4).length > 3));
  return words.length >= 3 && areWords ? words.map((word) => withText(line, word)) : null;
}

/** Drops the empty columns that a spreadsheet saves on either side of a list. */
export function withoutEmptyColumns(lines: readonly Line[]): readonly Line[] {
  let trimmed = lines;
  for (const edge of [/^[,;]+/, /(?<!,),+$/, /(?<!;);+$/]) {
    if (!trimmed.every(({ text }) => edge.test(text))) continue;
    trimmed = trimmed.map((line) => withText(line, line.text.replace(edge, "").trim()));
  }
  return trimmed;
}

export function splitRows(lines: readonly Line[], separator: Separator | null): Row[] {
  const indented = lines.every(({ tabbedIn }) => tabbedIn);
  const field = (text: string): string => (text.includes("\t") ? text.replace(/\s+/g, " ") : text);
  return lines.map((line) => {
    const [answer, clue] = split(line, separator);
    const firstCellEmpty = separator?.column === "\t" && line.tabbedIn && !indented && clue === null;
    if (firstCellEmpty) return { line, answer: "", clue: answer };
    return { line, answer: field(unquote(answer)), clue: clue === null ? null : field(unquote(clue)) };
  });
}

/** Separates the entries from what stands above them: a title and a header row. */
export function takeHeadings(rows: readonly Row[], titled: boolean): { above: Row[]; body: readonly Row[] } {
  const firstSplit = rows.findIndex(({ clue }) => clue !== null);
  const headerAt = Math.max(firstSplit, 0);
  const header = rows[headerAt];
  if (header && headerAt < 4 && isHeader(header.answer, header.clue)) {
    const body = rows.slice(headerAt + 1);
    const swapped = namesClues(header.answer);
    return {
      above: rows.slice(0, headerAt),
      body: swapped ? body.map(({ line, answer, clue }) => ({ line, answer: clue ?? "", clue: answer })) : body,
    };
  }
  const [first] = rows;
  const rest = rows.slice(1);
  if (titled || !first || firstSplit !== 1 || rest.some(({ clue }) => clue === null)) return { above: [], body: rows };
  // “cat” is no title with an empty cell after it, or above “well-known” and “mother-in-law”.
  const amongWords =
    /^\p{Ll}+$/u.test(first.answer) &&
    (first.line.text !== first.answer || rest.every(({ line }) => /^[^\s,;:=|]+$/.test(line.text)));
  return amongWords ? { above: [], body: rows } : { above: [first], body: rest };
}
