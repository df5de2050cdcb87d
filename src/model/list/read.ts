import { lowerCase } from "../text.ts";
import { doubtsAbout } from "./doubt.ts";
import { outline } from "./lines.ts";
import { answerProblem, cite, clueProblem, type Entry, type List, type Problem, titleProblem } from "./list.ts";
import { type Row, splitRows, spreadWordLine, takeHeadings, withoutEmptyColumns } from "./rows.ts";
import { chooseSeparator, hasManyColumns } from "./separator.ts";

export const MAX_FILE_BYTES = 5 * 1024 * 1024;

const MAX_PROBLEMS = 10_000;

export type Reading = {
  readonly list: List;
  /** The line that each entry came from. */
  readonly lines: readonly number[];
  readonly problems: readonly Problem[];
};

const AS_TEXT = "Save the list as plain text, with one answer-clue on each line.";
const NOT_UTF8 = "This file is not UTF-8 text. Save it again with the encoding UTF-8 (in a spreadsheet, “CSV UTF-8”).";

/** Each is told by how the text starts. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:PK\p{Cc}{2}|\ufffd+\p{Cc}\u0871|\{\\rtf|%PDF)/u,
    `This is a word processor's or spreadsheet's own file, or a PDF. ${AS_TEXT}`,
  ],
  [/^\s*(?:\{\s*["}]|\[\s*[[{]|\[\s*"[^\n]*"\s*[,\]])/, `This is JSON. ${AS_TEXT}`],
  [/^\s*<(?:\?xml|!doctype|[a-z][\w:-]*(?:\s[^<>]*)?>\s*<)/i, `This is XML or HTML. ${AS_TEXT}`],
];

export function refusal(message: string): Reading {
  return { list: { title: null, language: null, entries: [] }, lines: [], problems: [{ line: null, message }] };
}

function otherFormat(text: string): string | undefined {
  const start = text.slice(0, 1000);
  return OTHER_FORMATS.find(([signature]) => signature.test(start))?.[1];
}

function readEntries(
  rows: readonly Row[],
  doubtAbout: (row: Row) => string | null,
  language: string | null,
): { entries: Entry[]; lines: number[]; problems: Problem[] } {
  const entries: Entry[] = [];
  const lines: number[] = [];
  const problems: Problem[] = [];
  const firstLines = new Map<string, number>();
  let problemCount = 0;
  for (const row of rows) {
    const { answer, clue } = row;
    const line = row.line.number;
    const folded = lowerCase(answer, language);
    const firstLine = firstLines.get(folded);
    const repeat = firstLine ? `${cite(answer)} is already on line ${firstLine}. Remove one of them.` : null;
    const unplayable = doubtAbout(row) ?? repeat ?? answerProblem(answer, language);
    const message = unplayable ?? clueProblem(clue ?? "");
    if (message && ++problemCount <= MAX_PROBLEMS) problems.push({ line, message });
    if (unplayable) continue;
    firstLines.set(folded, line);
    entries.push({ answer, clue: clue && !message ? clue : null });
    lines.push(line);
  }
  if (problemCount > MAX_PROBLEMS) {
    problems.push({
      line: null,
      message: `${problemCount} lines have problems. Only the first ${MAX_PROBLEMS} are listed.`,
    });
  }
  return { entries, lines, problems };
}

/** Reads a list as people type it. It never throws: what cannot be read is a problem. */
export function readList(text: string): Reading {
  const foreign = otherFormat(text) ?? (text.includes("\0") ? NOT_UTF8 : undefined);
  if (foreign) return refusal(foreign);

  const { language, ...found } = outline(text);
  const lines = withoutEmptyColumns(found.lines);
  const words = spreadWordLine(lines);
  const separator = words ? null : chooseSeparator(lines);
  if (separator && hasManyColumns(lines, separator)) {
    return refusal(
      "This list has three or more columns. Keep two, the answer and its clue, or put one answer on each line.",
    );
  }

  const rows = splitRows(words ?? lines, separator);
  const { above, body } = words ? { above: [], body: rows } : takeHeadings(rows, found.title !== null);
  const headings = above.map(({ line, answer }) => ({ number: line.number, text: answer }));
  const [title, ...strays] = found.title ? [found.title, ...headings] : headings;
  const read = readEntries(body, doubtsAbout(body, separator), language);

  const problems = [...found.problems, ...read.problems];
  const badTitle = title && titleProblem(title.text);
  if (badTitle) problems.push({ line: title.number, message: badTitle });
  for (const { number, text } of strays) {
    problems.push({
      line: number,
      message: `${cite(text)} is above the header row. Move it below, or start it with #.`,
    });
  }
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (read.entries.length === 0) {
    problems.push({ line: null, message: "This list has no entries. Write one answer, or answer-clue, on each line." });
  }
  const list = { title: (!badTitle && title?.text) || null, language, entries: read.entries };
  return { list, lines: read.lines, problems };
}

/** A file's text, or the reading that refuses it. */
export function decodeFile(bytes: Uint8Array): string | Reading {
  if (bytes.length > MAX_FILE_BYTES) return refusal("This file is over 5 MB. Split it into smaller lists.");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refusal(otherFormat(new TextDecoder().decode(bytes.subarray(0, 8))) ?? NOT_UTF8);
  }
}
