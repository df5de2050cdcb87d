import { type Line, withText } from "./lines.ts";
import { cite, type Problem } from "./list.ts";
import { isQuoted, unquote } from "./quoting.ts";
import { BARE_DASH, hasStrongSeparator, type Separator, split } from "./separator.ts";

/** A line, split. `clue` is null where the line has no separator, and empty where nothing follows it. */
export type Row = { readonly line: Line; readonly answer: string; readonly clue: string | null };

const ANSWER_HEADING = /^(?:words?|terms?|answers?|phrases?|front|vocab(?:ulary)?)$/i;
const CLUE_HEADING = /^(?:clues?|definitions?|meanings?|hints?|back|descriptions?|translations?|questions?)$/i;
const LONE_HEADING = /^(?:Words?|WORDS?|Terms?|TERMS?|Answers?|ANSWERS?)$/;

export function isHeader(answer: string, clue: string | null): boolean {
  if (!clue) return LONE_HEADING.test(answer);
  return (
    (ANSWER_HEADING.test(answer) && CLUE_HEADING.test(clue)) || (CLUE_HEADING.test(answer) && ANSWER_HEADING.test(clue))
  );
}

/** One line of three or more comma-separated words, as a line for each. */
export function spreadWordLine(lines: readonly Line[]): Line[] | null {
  const [line] = lines;
  if (!line || lines.length > 1 || hasStrongSeparator(line.masked)) return null;
  const words = [...line.masked.matchAll(/[^,]+/g)]
    .map(({ index, 0: cell }) => line.text.slice(index, index + cell.length).trim())
    .filter((word) => word !== "");
  const areWords = words.every((word) => word.split(" ", 4).length < 4 && !/[:=]/.test(word));
  return words.length >= 3 && areWords ? words.map((word) => withText(line, word)) : null;
}

/** Drops the empty columns on either side of a list, as a spreadsheet or a Markdown table has. */
export function withoutEmptyColumns(lines: readonly Line[]): readonly Line[] {
  let trimmed = lines;
  for (const edge of [/^[,;]+/, /(?<!,),+$/, /(?<!;);+$/, /^\|/, /\|$/]) {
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

/** Like “well-known”: one word with hyphens, or an answer with a one-word clue. */
const looksHyphenated = ({ line, clue }: Row): boolean => Boolean(clue) && !/[\s"]/.test(line.text);

/** Separates the entries from what stands above them: a title and a header row. */
export function takeHeadings(rows: readonly Row[], titled: boolean): { above: Row[]; body: readonly Row[] } {
  const firstSplit = rows.findIndex(({ clue }) => clue !== null);
  const headerAt = Math.max(firstSplit, 0);
  const header = rows[headerAt];
  if (header && headerAt < 4 && isHeader(header.answer, header.clue)) {
    const body = rows.slice(headerAt + 1);
    const swapped = CLUE_HEADING.test(header.answer);
    return {
      above: rows.slice(0, headerAt),
      body: swapped ? body.map(({ line, answer, clue }) => ({ line, answer: clue ?? "", clue: answer })) : body,
    };
  }
  const [first] = rows;
  const rest = rows.slice(1);
  if (titled || !first || firstSplit !== 1 || rest.some(({ clue }) => clue === null)) return { above: [], body: rows };
  // “cat” above “well-known” and “mother-in-law” is a word among words, not a title.
  const amongWords = /^\p{Ll}+$/u.test(first.answer) && rest.every(({ line }) => /^[^\s,;:=|]+$/.test(line.text));
  return amongWords ? { above: [], body: rows } : { above: [first], body: rest };
}

/** Picks out the rows whose dash could be a hyphen as easily as a separator. */
export function doubtfulDash(rows: readonly Row[], separator: Separator | null): (row: Row) => boolean {
  if (separator !== BARE_DASH) {
    const mostlyPhrases = rows.filter(({ answer }) => answer.includes(" ")).length * 2 > rows.length;
    const answerThenClue = mostlyPhrases ? /^[^-–—\s]+[-–—].* / : /^[^-–—]+[-–—].* /;
    return ({ line, clue }) => clue === null && !isQuoted(line.text) && answerThenClue.test(line.masked);
  }
  const plainlyClued = rows.filter((row) => row.clue !== null && !looksHyphenated(row)).length;
  const settled = rows.every(({ clue }) => clue !== null) || plainlyClued * 2 > rows.length;
  return (row) => !settled && looksHyphenated(row);
}

export function dashProblem({ line }: Row): Problem {
  const [answer, clue] = split(line, BARE_DASH);
  const asClue = cite(`${answer} - ${clue}`);
  const asOne = cite(`"${line.text}"`);
  return {
    line: line.number,
    message: `This dash could start a clue or be part of the answer. For a clue write ${asClue}; for one answer write ${asOne}.`,
  };
}
