import { lazy } from "../model/memoize.ts";
import { frozen } from "./html.ts";
import type { Page } from "./page.tsx";

export const helpPage = lazy(
  (): Page => ({
    title: "How to play",
    top: frozen(
      <div class="narrow">
        <h1>How to play</h1>
        <h2>Hangman</h2>
        <ul>
          <li>Find the hidden word or phrase by pressing or typing one letter at a time.</li>
          <li>Each miss draws a part of the picture. The seventh ends the round.</li>
          <li>You may type the whole answer. A wrong one is one miss. Repeating a guess costs nothing.</li>
          <li>Hint shows the clue. A plain letter also finds its accented forms, so E shows É.</li>
          <li>Leaving for a new word once you have guessed counts as a loss.</li>
          <li>
            After a round, the coach can show you how good each guess was. Then try to beat{" "}
            <a href="/hangman/devious">the devious opponent</a>, which picks no word at all.
          </li>
        </ul>
        <a class="button main" href="/hangman">
          Play Hangman
        </a>
        <h2>00000111 Little Words</h2>
        <p>That is seven, in binary. There are seven clues, and their answers have been cut into tiles.</p>
        <ul>
          <li>Pick tiles in order to spell any answer, then press Guess. Or just type the answer.</li>
          <li>Undo takes back one tile, and Reset takes back all of them. Shuffle may help you see a word.</li>
          <li>Each clue has three free hints: its first letter, its first tile and its answer.</li>
          <li>There is no clock, and a wrong guess costs nothing.</li>
        </ul>
        <a class="button main" href="/words">
          Play Little Words
        </a>
        <h2>Dailies</h2>
        <p>
          Each game has one puzzle a day, the same for everyone, from your midnight. Your first result stands. Win it on
          its day to build a streak, or catch up in <a href="/archive">the archive</a>.
        </p>
        <h2>Privacy and comfort</h2>
        <p>
          There is no account and no tracking. Your rounds and stats are cookies in your own browser, so the games need
          cookies, but not JavaScript. <a href="/settings">Settings</a> has dark colours and a snowman in place of the
          gallows.
        </p>
        <h2>Credits</h2>
        <p>
          The built-in clues are model-written and model-checked. The dictionary is from SCOWL, copyright Kevin Atkinson
          and others.
        </p>
      </div>,
    ),
  }),
);
