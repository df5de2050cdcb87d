import { tidy } from "../text.ts";
import { cite, isLanguageTag, type Problem } from "./list.ts";
import { maskQuoted, rowHeight, unquote } from "./quoting.ts";

/** A line that may hold an entry. `masked` is `text` with quoted fields blanked out. */
export type Line = {
  readonly number: number;
  readonly text: string;
  readonly masked: string;
  readonly tabbedIn: boolean;
};

export type Outline = {
  readonly title: { readonly number: number; readonly text: string } | null;
  readonly language: string | null;
  readonly lines: readonly Line[];
  readonly problems: readonly Problem[];
};

const SEPARATORS_ALONE = /^[-–—:,;=|\t "_*•]*$/;
/** What Excel and Anki write at the top of a file, or the fence round a list copied from a chat. */
const WRAPPING = /^(?:sep=.?|#(?:separator|html|tags|deck|notetype|columns|\w+ column):.*|```\w*)$/i;
const SECTION = /^\[[^\]]*\][,;\t ]*$/;
/** The private-use characters are Word's bullets, and so is an o before a tab. */
const BULLET = /^(?:[•◦▪●○■□☐✓✔➢➤►→❖‣·\uf000-\uf0ff]\s*|[-–—*+]\s+|o\t)/;
const NUMBER_OR_BULLET = new RegExp(
  `${BULLET.source}|^(?:\\(?\\d{1,6}[.)](?!\\d)|\\(?[a-zA-Z]\\)|[a-z]\\.\\s|[-–—])\\s*`,
);
const MARKDOWN_ROW = /^\|(.*)\|$/;
const MARKDOWN_BOLD = /^\*\*([^*]+)\*\*/;
const EMPTY_CELLS_AT_END = /(?<![,;\t ])[,;\t ]+$/;

export function withText(line: Omit<Line, "masked">, text: string): Line {
  return { number: line.number, text, masked: maskQuoted(text), tabbedIn: line.tabbedIn };
}

export function withoutEmptyCells(text: string): string {
  return text.replace(EMPTY_CELLS_AT_END, "");
}

function filledLines(text: string): Line[] {
  const rows = tidy(text).split("\n");
  const lines: Line[] = [];
  for (let index = 0, height = 1; index < rows.length; index += height) {
    height = rowHeight(rows, index);
    const row = height === 1 ? (rows[index] ?? "") : tidy(rows.slice(index, index + height).join(" "));
    if (SEPARATORS_ALONE.test(row) || WRAPPING.test(row)) continue;
    const line = { number: index + 1, text: row, tabbedIn: row.startsWith("\t") };
    lines.push(withText(line, row.trim()));
  }
  return lines;
}

/** What follows the #. A spreadsheet puts a comment that holds a comma in quotes, and pads it with empty cells. */
function commentIn(line: Line): string | null {
  if (!line.text.startsWith("#") && !line.text.startsWith('"# ')) return null;
  const cell = unquote(withoutEmptyCells(line.text));
  return cell.startsWith("#") ? cell.replace(/^#+/, "").replace(/\s+/g, " ").trim() : null;
}

/** A number is part of its answer, as in “1. FC Köln”, unless the list as a whole is numbered. */
function withoutMarkers(lines: readonly Line[]): Line[] {
  const marked = lines.filter(({ text }) => NUMBER_OR_BULLET.test(text)).length;
  const marker = marked * 2 >= lines.length ? NUMBER_OR_BULLET : BULLET;
  return lines
    .map((line) => {
      const text = line.text.replace(MARKDOWN_ROW, "$1").trim().replace(marker, "").replace(MARKDOWN_BOLD, "$1");
      return text === line.text ? line : withText(line, text);
    })
    .filter(({ text }) => text !== "");
}

/** Sorts a list's lines into its title, its language and those that may hold entries. */
export function outline(text: string): Outline {
  let title: Outline["title"] = null;
  let language: string | null = null;
  const lines: Line[] = [];
  const problems: Problem[] = [];
  for (const line of filledLines(text)) {
    const comment = commentIn(line);
    const tag = comment?.match(/^language ?: ?(.*)$/i)?.[1]?.replace("_", "-");
    if (comment === null) {
      if (!SECTION.test(line.text)) lines.push(line);
    } else if (tag === undefined) {
      if (comment !== "") title ??= { number: line.number, text: unquote(comment) };
    } else if (!isLanguageTag(tag)) {
      const message = `${cite(tag)} is not a language code. Write one such as es, fr or pt-BR.`;
      problems.push({ line: line.number, message });
    } else if (language !== null && language !== tag) {
      problems.push({ line: line.number, message: `The language is ${language} already. A list has only one.` });
    } else {
      language = tag;
    }
  }
  return { title, language, lines: withoutMarkers(lines), problems };
}
