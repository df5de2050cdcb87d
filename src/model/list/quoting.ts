// A spreadsheet's quoting: a whole field in double quotes, with any quote inside it doubled.

const QUOTED_FIELD = /(?<=^ ?|[-–—:,;=|\t] ?)"(?:[^"]|""){0,1000}"(?= ?(?:$|[-–—:,;=|\t]))/g;
const WHOLLY_QUOTED = /^"(?:[^"]|""){0,1000}"$/;
const OPENS_CELL = /(?:^|[,;\t])"(?:[^"]|""){0,1000}$/;
const CLOSES_CELL = /"(?:$|[,;\t])/;
const MAX_ROW_LINES = 12;

export function quote(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function isQuoted(field: string): boolean {
  return field.startsWith('"') && WHOLLY_QUOTED.test(field);
}

export function unquote(field: string): string {
  return isQuoted(field) ? field.slice(1, -1).replaceAll('""', '"').trim() : field;
}

/** The line with its quoted fields blanked out, so that no separator is found inside one. */
export function maskQuoted(line: string): string {
  return line.includes('"') ? line.replace(QUOTED_FIELD, (field) => '"'.repeat(field.length)) : line;
}

const hasOddQuotes = (line: string): boolean => line.includes('"') && line.split('"').length % 2 === 0;

/** How many lines the row at `start` takes: more than one where a quoted cell holds line breaks. */
export function rowHeight(lines: readonly string[], start: number): number {
  const first = lines[start] ?? "";
  if (!hasOddQuotes(first) || first.startsWith("#") || !OPENS_CELL.test(first)) return 1;
  const following = lines.slice(start + 1, start + MAX_ROW_LINES);
  const closing = following.findIndex(hasOddQuotes);
  return CLOSES_CELL.test(following[closing] ?? "") ? closing + 2 : 1;
}
