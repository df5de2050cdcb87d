import { cite } from "./list.ts";
import { isQuoted } from "./quoting.ts";
import type { Row } from "./rows.ts";
import { BARE_DASH, type Separator, split } from "./separator.ts";

const OTHER_SEPARATOR = /: | ?[=|\t] ?| [-–—] /;

/** Like “well-known”: one word with hyphens, or an answer with a one-word clue. */
const looksHyphenated = ({ line, clue }: Row): boolean => Boolean(clue) && !/[\s"]/.test(line.text);

function dashDoubt({ line }: Row): string {
  const [answer, clue] = split(line, BARE_DASH);
  const [asClue, asOne] = [cite(`${answer} - ${clue}`), cite(`"${line.text}"`)];
  return `This dash could start a clue or be part of the answer. For a clue write ${asClue}; for one answer write ${asOne}.`;
}

/** For each row, why it could be read in two ways, with the remedy. Null for a row that is clear. */
export function doubtsAbout(rows: readonly Row[], separator: Separator | null): (row: Row) => string | null {
  const holdsForMost = (test: (row: Row) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  const mostlyClued = holdsForMost((row) => row.clue !== null && (separator !== BARE_DASH || !looksHyphenated(row)));
  const dashesSplit = separator !== BARE_DASH || mostlyClued || rows.every(({ clue }) => clue !== null);
  const mostlyPhrases = holdsForMost(({ answer }) => answer.includes(" "));
  const answerThenClue = mostlyPhrases ? /^[^-–—\s]+[-–—].* / : /^[^-–—]+[-–—].* /;
  return (row) => {
    const { line, clue } = row;
    if (clue !== null) return !dashesSplit && looksHyphenated(row) ? dashDoubt(row) : null;
    if (isQuoted(line.text)) return null;
    if (mostlyClued && OTHER_SEPARATOR.test(line.masked)) {
      return `${cite(line.text)} has a different separator from the other lines. Use theirs, or put the whole answer in quotes.`;
    }
    return answerThenClue.test(line.masked) ? dashDoubt(row) : null;
  };
}
