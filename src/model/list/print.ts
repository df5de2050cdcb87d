import { isHeader } from "./header.ts";
import type { Entry, List } from "./list.ts";
import { quote } from "./quoting.ts";
import { hasSeparator, hasStrongSeparator } from "./separator.ts";

function printAnswer(answer: string): string {
  const couldMislead = hasSeparator(answer) || !/^\p{L}(?![.)])[^"]*$/u.test(answer);
  // The space keeps the reader from taking the answer for a comment that a spreadsheet quoted.
  return couldMislead ? quote(answer.startsWith("#") ? ` ${answer}` : answer) : answer;
}

function printClue(clue: string, alone: boolean): string {
  const couldMislead = hasStrongSeparator(clue) || /(?:^|[,;])"|[,;]$/.test(clue) || (alone && clue.includes(","));
  return couldMislead ? quote(clue) : clue;
}

function printTitle(title: string): string {
  return /^(?:language ?:|["#])|[,;]$/i.test(title) ? quote(title) : title;
}

/** The canonical form, which reads back as the same list. */
export function printList({ title, language, entries }: List): string {
  const clued = entries.some(({ clue }) => clue !== null);
  const [first] = entries;
  // The reader drops one header row, so an entry that looks like one needs a real one above it.
  const header: Entry[] = first && isHeader(first.answer, first.clue) ? [{ answer: "Word", clue: "Clue" }] : [];
  const lines = [...header, ...entries].map(({ answer, clue }) =>
    clued ? `${printAnswer(answer)}-${printClue(clue ?? "", entries.length === 1)}` : printAnswer(answer),
  );
  const comments = [title && `# ${printTitle(title)}`, language && `# language: ${language}`].filter(Boolean);
  return `${[...comments, ...lines].join("\n")}\n`;
}
