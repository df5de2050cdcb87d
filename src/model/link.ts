import { type CodeFormat, fromCode, toCode } from "./code.ts";
import { answerProblem, clueProblem, isLanguageTag, type List, titleProblem } from "./list/list.ts";
import { fromStored, toStored } from "./list/stored.ts";

// A move can carry the address three times (path, Referer and HX-Current-URL), and Node allows 16 KB of headers in all.
export const LINK_FORMAT: CodeFormat = { prefix: "L1", maxLength: 3000, maxBytes: 16_000 };

/** Null when the list is too long for a link. */
export function encodeLink(list: List): string | null {
  return toCode(LINK_FORMAT, new TextEncoder().encode(toStored(list)));
}

/** Anyone can make a code, so its list is held to the same limits as one that was read. */
export function decodeLink(code: string): List | null {
  const bytes = fromCode(LINK_FORMAT, code);
  if (!bytes) return null;
  const list = fromStored(new TextDecoder().decode(bytes));
  const { title, language, entries } = list;
  const sound =
    entries.length > 0 &&
    !titleProblem(title ?? "") &&
    (language === null || isLanguageTag(language)) &&
    entries.every(({ answer, clue }) => !answerProblem(answer, language) && !clueProblem(clue ?? ""));
  return sound ? list : null;
}
