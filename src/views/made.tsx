import { LINK_FORMAT } from "../model/link.ts";
import { cluedEntries, type Entry, type Game, type List } from "../model/list/list.ts";
import { Copyable } from "./copyable.tsx";
import type { Html } from "./html.ts";
import { count, GAME_NAMES, SHORT_NAMES } from "./phrases.ts";
import { MAX_QR_LENGTH } from "./qr.tsx";
import { tableHead } from "./table-head.tsx";

/** What the editor made of a list. */
export type Made = {
  readonly list: List;
  readonly rows: readonly (Entry & { readonly line: number; readonly tiles: readonly string[] })[];
  readonly games: readonly Game[];
  /** Null when the list is too long for a link. */
  readonly code: string | null;
  readonly origin: string;
  /** Whether the address works only on the author's own computer. */
  readonly local: boolean;
};

function GameLink({ game, code, origin }: { game: Game; code: string; origin: string }): Html {
  const url = `${origin}/${game}/link/${code}`;
  const qr = `/create/${code}/qr/${game}`;
  return (
    <section class="card">
      <h2>{GAME_NAMES[game]}</h2>
      <Copyable id={`${game}-link`} label={`Copy ${SHORT_NAMES[game]} link`}>
        {url}
      </Copyable>{" "}
      <a class="button main" href={url}>
        Play <span class="spoken">{SHORT_NAMES[game]}</span>
      </a>
      {url.length <= MAX_QR_LENGTH ? (
        <a class="qr" href={qr}>
          <img src={qr} width="240" height="240" alt={`QR code for ${SHORT_NAMES[game]}.`} /> Show it large, for a
          projector
        </a>
      ) : (
        <p class="soft">This link is too long for a QR code. A shorter list gets one.</p>
      )}
    </section>
  );
}

function Links({ list, games, origin, local, code }: Made & { code: string }): Html {
  return (
    <>
      {local && (
        <p class="card alert">
          These links work only on this computer. To share them on your network, start Word Parlor with{" "}
          <code>--host 0.0.0.0</code> and make them at the address that it prints. To share them anywhere, make them on
          a public copy of the site.
        </p>
      )}
      <div class="pair">{games.map((game) => GameLink({ game, code, origin }))}</div>
      {games.includes("words") ? (
        <p>
          <a class="button" href={`/worksheet/link/${code}`}>
            Worksheet
          </a>{" "}
          <a class="button" href={`/create/${code}/key`}>
            Answer key
          </a>
        </p>
      ) : (
        list.entries.length > 1 && (
          <p>Little Words needs seven answers with clues, and this list has {cluedEntries(list).length}.</p>
        )
      )}
      <p>
        The list lives in its links, and is not kept here. To change it later, bookmark{" "}
        <a href={`/create/${code}`}>your editor link</a>. It shows the answers, so keep it from your players.
      </p>
    </>
  );
}

function ReadingTable({ rows, list }: Made): Html {
  const lang = list.language ?? undefined;
  return (
    <>
      <h2>How each line was read</h2>
      <table class="reading">
        {tableHead("Line", "Answer", "Clue", "Tiles")}
        <tbody lang={lang}>
          {rows.map(({ line, answer, clue, tiles }) => (
            <tr>
              <td>{line}</td>
              <th scope="row">{answer}</th>
              <td>{clue}</td>
              <td>{tiles.join(" ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < list.entries.length && (
        <p>
          These are the first {rows.length} of {list.entries.length} answers. The download has them all.
        </p>
      )}
    </>
  );
}

export function MadeList({ made }: { made: Made }): Html {
  const { list, code } = made;
  return (
    <>
      <p class="soft">
        {list.title && [<b lang={list.language ?? undefined}>{list.title}</b>, ": "]}
        {count(list.entries.length, "answer")}, {cluedEntries(list).length} with a clue.{" "}
        <a href="#list">Edit the list</a>
      </p>
      {code === null ? (
        <p class="card alert">
          This list is too long for a link, whose limit is {LINK_FORMAT.maxLength} characters: about 100 answers with
          clues. Split it, or use “Download as .txt” below and play the file with <code>word-parlor hangman FILE</code>.
        </p>
      ) : (
        <Links {...made} code={code} />
      )}
      <ReadingTable {...made} />
    </>
  );
}
