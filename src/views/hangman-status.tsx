import type { Child } from "hono/jsx";
import { upperCase } from "../model/text.ts";
import { NOTICE_TEXTS } from "./game.tsx";
import type { HangmanProps } from "./hangman.tsx";
import { spelledOut } from "./hangman-word.tsx";
import { countMisses } from "./phrases.ts";

function opening({ billing, progress }: HangmanProps): string {
  if (billing.kind === "devious") return "I have picked no word, and I will dodge every guess that I can.";
  if (progress?.again && progress.number === 1)
    return `You won ${progress.wins} of ${progress.size}. The list starts again.`;
  return "Guess a letter.";
}

function lastMove(props: HangmanProps): string {
  const { outcome, key, alphabet } = props.board;
  const letter = upperCase(key, alphabet.language);
  switch (outcome) {
    case "start":
      return opening(props);
    case "hit":
      return `Yes, ${letter} is there.`;
    case "miss":
      return letter ? `No ${letter}.` : "That is not the answer.";
    case "repeat":
      return `You already tried ${letter || "that"}, so it costs nothing.`;
    case "not-a-letter":
      return "That is not a letter on these keys, so it costs nothing.";
    case "no-answer":
      return "Press a letter, or type the answer first.";
    case "hint":
      return "Here is the clue.";
  }
}

/** What the live region says after each move. */
export function status(props: HangmanProps): Child {
  const { board, notice, billing } = props;
  const language = billing.language ?? undefined;
  if (board.answer !== null) {
    const verdict = board.state === "won" ? "You won! The answer is " : "You lost. The answer was ";
    return [`${NOTICE_TEXTS[notice]} ${verdict}`, <b lang={language}>{board.answer}</b>, "."];
  }
  return [
    `${NOTICE_TEXTS[notice] || lastMove(props)} `,
    <span class="spoken">
      {board.outcome === "hint" && [<span lang={language}>{board.clue}</span>, ". "]}
      {`The word: ${spelledOut(board)}. `}
    </span>,
    <b>{`${countMisses(board.missesLeft)} left.`}</b>,
  ];
}
