import type { Child } from "hono/jsx";
import type { Notice } from "../model/notice.ts";
import type { VisibleClue, VisibleWords } from "../model/words/visible.ts";
import type { HintKind } from "../model/words/word-clue.ts";
import { action, type Billing, gamePage, heading, MoveForm, Stage, statusUpdate, typedAnswer } from "./game.tsx";
import { frozen, type Html, kept, spaced } from "./html.ts";
import type { Page } from "./page.tsx";
import { answerSize, count } from "./phrases.ts";
import { type Ending, Result } from "./result.tsx";
import { status } from "./words-status.ts";

export type WordsProps = {
  readonly billing: Billing;
  readonly board: VisibleWords;
  readonly token: string;
  readonly notice: Notice;
  /** Whether the list has other answers to deal. */
  readonly hasMore: boolean;
  readonly ending: Ending | null;
};

const HINT_NAMES: Record<HintKind, string> = { letter: "First letter", tile: "First tile", answer: "Answer" };

const GUESS = action("guess", "Guess", "main");
const UNDO = action("undo", "Undo");
const RESET = action("reset", "Reset");
const SHUFFLE = action("shuffle", "Shuffle");
const NEW_GAME = action("new", "New game");
const START_OVER = action("new", "Start over");
const NEXT_GAME = action("new", "Next game", "main");
const PLAY_AGAIN = action("new", "Play again");
const GAP = frozen(<span />);

const top = kept(heading, 100);

const hintMenu = kept((number: number) => (
  <details name="hints">
    <summary aria-label={`Hint for clue ${number}`}>Hint</summary>
    <div>
      {Object.entries(HINT_NAMES).map(([kind, name]) => [
        <button type="submit" name="hint" value={`${number}-${kind}`} hx-post="">
          {name}
        </button>,
        " ",
      ])}
    </div>
  </details>
));

const solvedRow = kept((clue: string, number: number, answer: string, language: string | null) => (
  <li id={`c${number}`} data-solved="">
    <p lang={language ?? undefined}>{clue}</p> <b lang={language ?? undefined}>{answer}</b>
  </li>
));

const openRow = kept((clue: string, number: number, size: string, hint: string, language: string | null) => (
  <li id={`c${number}`}>
    <p>
      {language ? <span lang={language}>{clue}</span> : clue} <small>{size}</small>
      {hint && [" ", <b lang={language ?? undefined}>{hint}</b>]}
    </p>
    {hintMenu(number)}
  </li>
));

function clueRow(row: VisibleClue, number: number, language: string | null): Html {
  const { clue, answer, hint } = row;
  if (answer !== null) return solvedRow(clue, number, answer, language);
  const more = hint?.kind === "answer" ? "" : "...";
  return openRow(clue, number, answerSize(row), hint ? hint.text + more : "", language);
}

const tile = kept(
  (text: string, number: number, picked: boolean) => (
    <button
      type="submit"
      id={`t${number}`}
      name="tile"
      value={number}
      hx-post=""
      aria-disabled={picked ? "true" : undefined}
    >
      {text}
    </button>
  ),
  8000,
);

const guessRow = kept((guess: string, language: string | null) => (
  <div class="guess">
    {UNDO} <p lang={language ?? undefined}>{guess}</p> {GUESS}
  </div>
));

const actions = kept((hasMore: boolean) => (
  <div class="actions">
    {RESET} {SHUFFLE} {hasMore ? NEW_GAME : START_OVER}
  </div>
));

function rack({ board, billing: { language }, hasMore }: WordsProps): Html {
  return (
    <div>
      {guessRow(board.guess.join(" "), language)}
      <div class="tiles" lang={language ?? undefined}>
        {spaced(board.tiles.map((shown) => (shown ? tile(shown.text, shown.number, shown.picked) : GAP)))}
      </div>
      {actions(hasMore)}
    </div>
  );
}

function finished({ billing, board, hasMore }: WordsProps, ending: Ending): Html {
  const summary = `solved with ${board.hintCount === 0 ? "no hints" : count(board.hintCount, "hint")}`;
  const squares = board.clues.map(({ hint }) => (hint ? "💡" : "🟪")).join("");
  const onward = !hasMore && billing.kind !== "daily" && (
    <a class="button main" href="/words">
      Play more Little Words
    </a>
  );
  const again: Child = hasMore ? NEXT_GAME : [onward, " ", PLAY_AGAIN];
  return (
    <Result billing={billing} ending={ending} cheer="Seven out of seven!" share={{ summary, squares }} again={again}>
      <p>All {summary}.</p>
    </Result>
  );
}

function wordsBoard(props: WordsProps): Html {
  const { board, billing, token, ending } = props;
  return (
    <div id="board" data-state={board.state}>
      <MoveForm id="moves" token={token}>
        <ol id="clues">{board.clues.map((row, index) => clueRow(row, index + 1, billing.language))}</ol>
        {ending ? finished(props, ending) : rack(props)}
      </MoveForm>
      {!ending && typedAnswer("Or type it", token)}
    </div>
  );
}

export function wordsPage(props: WordsProps): Page {
  const { billing } = props;
  return gamePage(billing, top(billing.title, billing.language, "words"), status(props.board, props.notice), [
    <Stage>{wordsBoard(props)}</Stage>,
    billing.kind !== "daily" && (
      <p class="aside">
        <a href={`/worksheet${billing.tail}`}>Print a worksheet</a>
      </p>
    ),
  ]);
}

export function wordsFragments(props: WordsProps): Html {
  return (
    <>
      {wordsBoard(props)}
      {statusUpdate(status(props.board, props.notice))}
    </>
  );
}
