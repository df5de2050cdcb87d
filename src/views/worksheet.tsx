import type { VisibleClue } from "../model/words/visible.ts";
import type { Page } from "./page.tsx";
import { answerSize, GAME_NAMES } from "./phrases.ts";

type Props = {
  readonly title: string;
  readonly language: string | null;
  readonly clues: readonly VisibleClue[];
  readonly tiles: readonly string[];
  readonly number: number;
  readonly count: number;
  readonly key: boolean;
  readonly shared: boolean;
};

/** Past these the sheet is printed small, so that it stays on one page. */
const ROOMY = { tiles: 25, clueLength: 60, titleLength: 30 };

export function worksheetPage({ title, language, clues, tiles, number, count, key, shared }: Props): Page {
  const lang = language ?? undefined;
  const dense =
    tiles.length > ROOMY.tiles ||
    title.length > ROOMY.titleLength ||
    clues.some(({ clue }) => clue.length > ROOMY.clueLength);
  const kind = key ? "Answer key" : "Worksheet";
  return {
    title: `${kind}: ${title}`,
    sheet: "worksheet",
    unlisted: shared,
    body: (
      <>
        <p class="screen">
          Print this page from your browser’s menu. It fits one A4 or Letter sheet.{" "}
          {shared && "This list was written by its author, not by this site. "}
          {number > 1 && <a href={`?sheet=${number - 1}`}>Previous sheet</a>}{" "}
          {number < count && <a href={`?sheet=${number + 1}`}>Next sheet</a>}
        </p>
        <article class={dense ? "dense" : undefined}>
          <p class="kind">
            {GAME_NAMES.words} · {kind}
            {count > 1 && ` ${number} of ${count}`}
          </p>
          <h1 lang={lang}>{title}</h1>
          {!key && <p class="name">Name</p>}
          <p>Join the tiles to spell each answer. Every tile is used once, so cross them out as you go.</p>
          <ol>
            {clues.map((row) => (
              <li>
                <span lang={lang}>{row.clue}</span> <small>{answerSize(row)}</small> <b lang={lang}>{row.answer}</b>
              </li>
            ))}
          </ol>
          <ul aria-label="Tiles">
            {tiles.map((tile) => (
              <li lang={lang}>{tile}</li>
            ))}
          </ul>
        </article>
      </>
    ),
  };
}
