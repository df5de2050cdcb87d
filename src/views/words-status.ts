import type { Notice } from "../model/notice.ts";
import type { VisibleWords } from "../model/words/visible.ts";
import { NOTICE_TEXTS } from "./game.tsx";

function lastMove({ outcome, clues, clue, guess, solvedCount }: VisibleWords): string {
  const { answer, hint } = clues[clue] ?? {};
  const soFar = guess.length > 0 ? `Your guess: ${guess.join(" ")}.` : "Your guess is empty.";
  switch (outcome) {
    case "start":
      return "Pick tiles to spell any answer, then press Guess.";
    case "picked":
      return soFar;
    case "spent":
      return `That tile is already used. ${soFar}`;
    case "too-long":
      return "No answer is that long. Press Undo or Reset.";
    case "undone":
      return `Took back a tile. ${soFar}`;
    case "reset":
      return "The tiles are back. Your guess is empty.";
    case "shuffled":
      return "Shuffled the tiles.";
    case "right":
      return solvedCount === clues.length
        ? `Yes, ${answer}! You won: all 7 solved.`
        : `Yes, ${answer}! ${solvedCount} of 7 solved.`;
    case "wrong":
      return "That is not one of the answers. Try again.";
    case "solved-before":
      return `You have already solved ${answer}.`;
    case "no-guess":
      return "Pick a tile or type an answer first.";
    case "hint":
      return `Clue ${clue + 1} ${hint?.kind === "answer" ? "is" : "starts with"} ${hint?.text}.`;
  }
}

/** What the live region says after each move. */
export function status(board: VisibleWords, notice: Notice): string {
  return board.state === "won" ? `${NOTICE_TEXTS[notice]} ${lastMove(board)}` : NOTICE_TEXTS[notice] || lastMove(board);
}
