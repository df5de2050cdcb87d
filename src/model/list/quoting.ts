// A spreadsheet's quoting: a whole field in double quotes, with any quote inside it doubled.

const QUOTED_FIELD = /(?<=^ ?|[-–—:,;=|\t] ?)"(?:[^"]|""){0,1000}"(?= ?(?:$|[-–—:,;=|\t]))/g;
const WHOLLY_QUOTED = /^"(?:[^"]|""){0,1000}"$/;
const OPENS_CELL = /(?:^|[,;\t])"(?:[^"]|""){0,1000}$/;
const CLOSES_CELL = /^(?:[^"]|""){0,1000}"(?:$|[,;\t])/;
const MAX_CELL_LINES = 6;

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

/** How many lines the row at `start` takes: more than one where a quoted cell holds line breaks. */
export function rowHeight(lines: readonly string[], start: number): number {
  const first = lines[start] ?? "";
  if (!first.includes('"') || first.startsWith("#") || !OPENS_CELL.test(first)) return 1;
  if (first.split('"').length % 2 === 1) return 1;
  const following = lines.slice(start + 1, start + MAX_CELL_LINES);
  const closing = following.findIndex((line) => line.includes('"'));
  return CLOSES_CELL.test(following[closing] ?? "") ? closing + 2 : 1;
}
