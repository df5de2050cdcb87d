import type { Hono } from "hono";
import { countVisible } from "../model/hangman/body.ts";
import { canReview, review } from "../model/hangman/coach.ts";
import { playDevious } from "../model/hangman/devious.ts";
import { stateOf } from "../model/hangman/game.ts";
import { type Move, play } from "../model/hangman/round.ts";
import { visibleHangman } from "../model/hangman/visible.ts";
import { clueFor } from "../model/list/list.ts";
import { type HangmanProps, hangmanFragments, hangmanPage } from "../views/hangman.tsx";
import { readForm, unknownForm } from "./form.ts";
import { deal, load, save, type Table } from "./hangman-table.ts";
import { updatePlace } from "./places.ts";
import { addressesUnder } from "./puzzle.ts";
import { sendPage } from "./respond.ts";
import { countResult, endingOf, isCounted } from "./results.ts";
import { answerMove, freshSeat, isCurrent, isLatest, tokenText, turnedAway } from "./seat.ts";
import { type Site, visitOf } from "./visit.ts";

export function addHangman(app: Hono, site: Site): void {
  app.on("GET", addressesUnder("/hangman"), (c) => {
    const visit = visitOf(site, c);
    const table = load(visit);
    if (!isLatest(table.seat)) save(table);
    return sendPage(visit, hangmanPage(propsOf(table, c.req.query("review") !== undefined)));
  });

  app.on("POST", addressesUnder("/hangman"), async (c) => {
    const visit = visitOf(site, c);
    const form = await readForm(visit);
    const move = readMove(form);
    const before = load(visit);
    const table = isCurrent(before.seat, form) ? makeMove(before, move) : { ...before, seat: turnedAway(before.seat) };
    save(table);
    return answerMove(table.seat, () => hangmanFragments(propsOf(table, false)));
  });
}

function readMove(form: URLSearchParams): Move | "new" {
  const [letter, answer, action] = [form.get("letter"), form.get("answer"), form.get("do")];
  if (letter !== null) return { kind: "letter", text: letter };
  if (action === "new") return "new";
  if (action === "hint") return { kind: "hint" };
  return answer === null ? unknownForm() : { kind: "answer", text: answer };
}

function makeMove(table: Table, move: Move | "new"): Table {
  if (move === "new") return startOver(table);
  const { seat, round: before } = table;
  const { visit, puzzle } = seat;
  if (stateOf(before.game) !== "playing") return table;
  if (move.kind === "hint" && clueFor(puzzle.list, before.answer) === null) return table;

  const { dictionary, random } = visit.site;
  const round = puzzle.kind === "devious" ? playDevious(before, move, dictionary, random) : play(before, move);
  const state = stateOf(round.game);
  const after = state === "playing" ? seat : countResult(seat, state === "won", countVisible(round.game.body));
  if (state === "won" && goesThroughList(table)) {
    updatePlace(visit, puzzle.list, (place) => ({ ...place, wins: place.wins + 1 }));
  }
  return { ...table, seat: { ...after, notice: "none" }, round };
}

function startOver(table: Table): Table {
  const { seat, round } = table;
  const begun = round.guesses.length > 0;
  const daily = seat.puzzle.kind === "daily";
  // There is nothing to undo but the hint, and that must stay in the result.
  if (daily && !begun) return table;
  const givingUp = begun && stateOf(round.game) === "playing" && isCounted(seat);
  if (givingUp) countResult(seat, false, 0);
  return deal(freshSeat(seat, givingUp ? "gave-up" : "none", daily ? "practice" : seat.standing));
}

function goesThroughList({ seat: { puzzle } }: Table): boolean {
  return puzzle.kind !== "pool" && puzzle.list.entries.length > 1;
}

function propsOf(table: Table, reviewWanted: boolean): HangmanProps {
  const { seat, round, position, wins } = table;
  const { visit, puzzle } = seat;
  const board = visibleHangman(round, clueFor(puzzle.list, round.answer));
  const reviewable = canReview(round, puzzle.language);
  const size = puzzle.list.entries.length;
  return {
    billing: puzzle,
    board,
    token: tokenText(seat),
    notice: seat.notice,
    gentle: visit.settings.gentle,
    counted: isCounted(seat),
    progress: goesThroughList(table) ? { number: (position % size) + 1, size, wins, again: position >= size } : null,
    ending: board.state === "playing" ? null : endingOf(seat),
    review: reviewable && reviewWanted ? review(round, visit.site.dictionary) : reviewable,
  };
}
