import type { Child } from "hono/jsx";
import type { Review } from "../model/hangman/coach.ts";
import { DEVIOUS_LENGTHS } from "../model/hangman/devious.ts";
import type { VisibleHangman } from "../model/hangman/visible.ts";
import type { Notice } from "../model/notice.ts";
import { upperCase } from "../model/text.ts";
import { Coach } from "./coach.tsx";
import { action, type Billing, gamePage, heading, MoveForm, Stage, statusUpdate, typedAnswer } from "./game.tsx";
import { status } from "./hangman-status.tsx";
import { HiddenWord, keyboard } from "./hangman-word.tsx";
import { type Html, kept } from "./html.ts";
import type { Page } from "./page.tsx";
import { countMisses } from "./phrases.ts";
import { picture, shapes } from "./picture.tsx";
import { type Ending, Result } from "./result.tsx";

/** `again` is true from the second pass through a list. */
type Progress = { readonly number: number; readonly size: number; readonly wins: number; readonly again: boolean };

export type HangmanProps = {
  readonly billing: Billing;
  readonly board: VisibleHangman;
  readonly token: string;
  readonly notice: Notice;
  readonly gentle: boolean;
  /** Whether leaving the round would be a loss in the stats. */
  readonly counted: boolean;
  readonly progress: Progress | null;
  readonly ending: Ending | null;
  /** The review, or whether one is on offer. */
  readonly review: Review | boolean;
};

const HINT = action("hint", "Hint");
const NEW_WORD = action("new", "New word");
const GIVE_UP = action("new", ["Give up ", <small>(a loss)</small>]);
const START_OVER = action("new", "Start over");
const NEXT_WORD = action("new", "Next word", "main");
const PLAY_AGAIN = action("new", "Play again", "main");
const PRACTISE = action("new", "Practise again");

const top = kept(
  (title: string, language: string | null, gentle: boolean) => (
    <>
      {heading(title, language, "hangman")}
      {shapes(gentle)}
    </>
  ),
  100,
);

function leaveButton({ board, counted, billing, progress }: HangmanProps): Html {
  if (counted && board.trail.length > 0) return GIVE_UP;
  return progress || billing.kind === "pool" ? NEW_WORD : START_OVER;
}

function againButton({ billing, progress }: HangmanProps): Html {
  if (billing.kind === "daily") return PRACTISE;
  return billing.kind === "pool" || (progress && progress.number < progress.size) ? NEXT_WORD : PLAY_AGAIN;
}

function playing(props: HangmanProps): Child {
  const { board, token, progress, billing } = props;
  return [
    <MoveForm id="moves" token={token}>
      {board.wrongKeys && (
        <p class="spoken">{`Not there: ${[...upperCase(board.wrongKeys, board.alphabet.language)].join(", ")}.`}</p>
      )}
      <div class="keys" lang={billing.language ?? undefined}>
        {keyboard(board)}
      </div>
      <div class="actions">
        {board.hasClue && HINT} {progress && <span>{`Word ${progress.number} of ${progress.size}`}</span>}{" "}
        {leaveButton(props)}
      </div>
    </MoveForm>,
    typedAnswer("Whole answer", token),
  ];
}

function finished(props: HangmanProps, ending: Ending): Child {
  const { board, billing, progress, token, review } = props;
  const won = board.state === "won";
  const summary = `${won ? "won" : "lost"} with ${countMisses(board.misses)}${board.hinted ? ", using the hint" : ""}`;
  const squares = board.trail.map((hit) => (hit ? "🟪" : "✖️")).join("");
  const again = (
    <MoveForm id="again" token={token}>
      {againButton(props)}
    </MoveForm>
  );
  return [
    <Result
      billing={billing}
      ending={ending}
      cheer={won ? "You got it!" : "Out of guesses"}
      share={{ summary, squares }}
      again={again}
    >
      <p>
        You {summary}. {progress && `Word ${progress.number} of ${progress.size}.`}
      </p>
      {progress && progress.number === progress.size && (
        <p>
          <b>
            That is the end of the list. You won {progress.wins + Number(won)} of {progress.size}.
          </b>
        </p>
      )}
    </Result>,
    review && <Coach review={review} devious={billing.kind === "devious"} />,
  ];
}

function hangmanBoard(props: HangmanProps): Html {
  const { board, billing, ending } = props;
  return (
    <div id="board" data-state={board.state}>
      <HiddenWord cells={board.cells} language={billing.language} />
      {board.clue !== null && (
        <p class="clue" lang={billing.language ?? undefined}>
          {board.clue}
        </p>
      )}
      {ending ? finished(props, ending) : playing(props)}
    </div>
  );
}

function gallows({ board, gentle }: HangmanProps): Html {
  return picture(board.misses, board.state === "won", gentle);
}

const deviousLevels = kept((length: number) => (
  <nav class="aside levels" aria-label="Word length">
    <p>This opponent picks no word. It answers so as to keep the most words alive. Shorter words are harder:</p>
    {DEVIOUS_LENGTHS.map((level) => [
      <a href={`/hangman/devious/${level}`} aria-current={level === length ? "page" : undefined}>
        {level} letters
      </a>,
      " ",
    ])}
  </nav>
));

export function hangmanPage(props: HangmanProps): Page {
  const { billing, gentle } = props;
  return gamePage(billing, top(billing.title, billing.language, gentle), status(props), [
    <Stage>
      {gallows(props)}
      {hangmanBoard(props)}
    </Stage>,
    billing.length !== null && deviousLevels(billing.length),
  ]);
}

export function hangmanFragments(props: HangmanProps): Html {
  return (
    <>
      {hangmanBoard(props)}
      <hx-partial hx-target="#gallows" hx-swap="outerMorph">
        {gallows(props)}
      </hx-partial>
      {statusUpdate(status(props))}
    </>
  );
}
