import type { Hono } from "hono";
import { countBits } from "../model/bits.ts";
import { countHands } from "../model/words/deal.ts";
import { isWon, type Move, play } from "../model/words/round.ts";
import { visibleWords } from "../model/words/visible.ts";
import { HINT_KINDS } from "../model/words/word-clue.ts";
import { type WordsProps, wordsFragments, wordsPage } from "../views/words.tsx";
import { readForm, unknownForm } from "./form.ts";
import { addressesUnder } from "./puzzle.ts";
import { sendPage } from "./respond.ts";
import { countResult, endingOf } from "./results.ts";
import { answerMove, freshSeat, isCurrent, isLatest, tokenText, turnedAway } from "./seat.ts";
import { type Site, visitOf } from "./visit.ts";
import { deal, load, save, type Table } from "./words-table.ts";

export function addWords(app: Hono, site: Site): void {
  app.on("GET", addressesUnder("/words"), (c) => {
    const visit = visitOf(site, c);
    const table = load(visit);
    if (!isLatest(table.seat)) save(table);
    return sendPage(visit, wordsPage(propsOf(table)));
  });

  app.on("POST", addressesUnder("/words"), async (c) => {
    const visit = visitOf(site, c);
    const form = await readForm(visit);
    const move = readMove(form);
    const before = load(visit);
    const table = isCurrent(before.seat, form) ? makeMove(before, move) : { ...before, seat: turnedAway(before.seat) };
    save(table);
    return answerMove(table.seat, () => wordsFragments(propsOf(table)));
  });
}

function readMove(form: URLSearchParams): Move | "new" {
  const [tile, answer, action] = [form.get("tile"), form.get("answer"), form.get("do")];
  if (tile !== null && /^\d{1,3}$/.test(tile)) return { kind: "pick", tile: Number(tile) };
  if (answer !== null) return { kind: "type", text: answer };
  if (action === "new") return "new";
  if (action === "guess" || action === "undo" || action === "reset" || action === "shuffle") return { kind: action };
  const [, number, kind] = form.get("hint")?.match(/^([1-7])-(\w+)$/) ?? [];
  return { kind: "hint", clue: Number(number) - 1, hint: HINT_KINDS.find((hint) => hint === kind) ?? unknownForm() };
}

function makeMove(table: Table, move: Move | "new"): Table {
  if (move === "new") return startOver(table);
  if (isWon(table.round)) return table;
  const round = play(table.round, move);
  const seat = isWon(round) ? countResult(table.seat, true, countBits(round.hints)) : table.seat;
  return { seat: { ...seat, notice: "none" }, hand: table.hand, round };
}

function startOver({ seat, round }: Table): Table {
  if (seat.puzzle.kind !== "daily") return deal(freshSeat(seat, "none"));
  if (isWon(round)) return deal(freshSeat(seat, "none", "practice"));
  // Hints stay, or starting a daily over would wipe them from its result.
  const table = deal(freshSeat(seat, "none", seat.standing));
  return { ...table, round: { ...table.round, hints: round.hints } };
}

function propsOf({ seat, round }: Table): WordsProps {
  const board = visibleWords(round);
  return {
    billing: seat.puzzle,
    board,
    token: tokenText(seat),
    notice: seat.notice,
    hasMore: countHands(seat.puzzle.list) > 1,
    ending: board.state === "won" ? endingOf(seat) : null,
  };
}
