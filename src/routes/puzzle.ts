import { HTTPException } from "hono/http-exception";
import { dateOf, dayOf } from "../model/daily.ts";
import { DEVIOUS_LENGTHS, USUAL_DEVIOUS_LENGTH } from "../model/hangman/devious.ts";
import { LEVELS } from "../model/library.ts";
import { decodeLink, LINK_FORMAT } from "../model/link.ts";
import { type Game, type List, playableGames } from "../model/list/list.ts";
import { memoize } from "../model/memoize.ts";
import { fingerprint } from "../model/random.ts";
import type { Billing } from "../views/game.tsx";
import { todayOf, type Visit } from "./visit.ts";

/** What an address names. */
export type Puzzle = Billing & { readonly list: List; readonly key: number };

const NO_LIST: List = { title: null, language: "en", entries: [] };

export const addressesUnder = (root: string): string[] => [root, `${root}/:name`, `${root}/:name/:detail`];

export const NO_SUCH_PAGE = "There is no page at this address.";

export const linkTitle = (list: List): string => list.title ?? "A shared list";

export function notFound(message = NO_SUCH_PAGE): never {
  throw new HTTPException(404, { message });
}

const linkedList = memoize(40, decodeLink);

export function openLink(code: string): List {
  const list = code.length <= LINK_FORMAT.maxLength && linkedList(code);
  if (list) return list;
  throw new HTTPException(400, {
    message: "This link was cut short or changed. Ask for it again, and copy all of it.",
  });
}

function puzzle(game: Game, kind: Puzzle["kind"], tail: string, list: List, title: string, number = 0): Puzzle {
  const path = `/${game}${tail}`;
  const day = kind === "daily" ? number : null;
  const length = kind === "devious" ? number : null;
  return { game, kind, tail, path, list, title, language: list.language, day, length, key: fingerprint(tail) };
}

function daily(visit: Visit, game: Game, date: string): Puzzle {
  const day = dayOf(date) ?? notFound("There is no daily puzzle for that date. The first was on 2027-01-01.");
  if (day > todayOf(visit)) notFound("That day has not come yet. Its puzzle opens at your midnight.");
  const { dailyHangman, dailyWords } = visit.site.library;
  const list = game === "hangman" ? dailyHangman(day) : dailyWords(day);
  return puzzle(
    game,
    "daily",
    `/daily/${dateOf(day)}`,
    list,
    list.title ? `Day ${day}: ${list.title}` : `Day ${day}`,
    day,
  );
}

function devious(detail: string = String(USUAL_DEVIOUS_LENGTH)): Puzzle {
  const length = DEVIOUS_LENGTHS.find((length) => String(length) === detail) ?? notFound();
  const tail = length === USUAL_DEVIOUS_LENGTH ? "/devious" : `/devious/${length}`;
  return puzzle("hangman", "devious", tail, NO_LIST, "The devious opponent", length);
}

function lookUp(visit: Visit, game: Game, name: string | undefined, detail: string | undefined): Puzzle {
  const { library } = visit.site;
  if (name === undefined) {
    return puzzle(game, "pool", "", game === "hangman" ? library.allForHangman() : library.allForWords(), "All topics");
  }
  if (name === "devious" && game === "hangman") return devious(detail);
  if (name === "daily" && detail) return daily(visit, game, detail);
  if (name === "link") {
    const list = openLink(detail ?? "");
    return puzzle(game, "link", `/link/${detail}`, list, linkTitle(list));
  }
  if (detail) notFound();
  const level = game === "hangman" && LEVELS.find((level) => level === name);
  const list = level ? library.level(level) : (library.named(name.normalize()) ?? notFound());
  return puzzle(game, level ? "pool" : "list", `/${encodeURIComponent(name)}`, list, list.title ?? name);
}

export function findPuzzle(visit: Visit, game: Game): Puzzle {
  const found = lookUp(visit, game, visit.c.req.param("name"), visit.c.req.param("detail"));
  if (game === "words" && !playableGames(found.list).includes(game)) {
    notFound("Little Words needs seven answers with clues, and this list has fewer. It plays as Hangman.");
  }
  return found;
}
