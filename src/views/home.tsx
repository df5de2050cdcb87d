import { LEVELS } from "../model/library.ts";
import type { Game } from "../model/list/list.ts";
import { perObject } from "../model/memoize.ts";
import type { DayResult } from "../model/stats.ts";
import { frozen, type Html } from "./html.ts";
import type { Page } from "./page.tsx";
import { count, dateInWords, GAME_NAMES, SHORT_NAMES } from "./phrases.ts";

export type Listing = {
  readonly name: string;
  readonly title: string;
  readonly language: string | null;
  readonly games: readonly Game[];
};

export type Catalogue = Readonly<Record<"added" | "topics" | "puzzles", readonly Listing[]>>;

type Daily = { readonly game: Game; readonly result: DayResult; readonly streak: number };

const EMBLEMS: Record<Game, readonly string[]> = { hangman: ["W", "", "R", "D"], words: ["PUZ", "ZLE"] };
const PITCHES: Record<Game, string> = {
  hangman: "Find the hidden word before your seventh miss.",
  words: "Seven clues, and seven answers cut into tiles.",
};

function DailyCard({ game, result, streak }: Daily): Html {
  const done = result === "won" ? "✓ Solved today." : "Played today.";
  return (
    <section class="card daily">
      <p class="emblem" aria-hidden="true">
        {EMBLEMS[game].map((text) => (
          <b>{text || "_"}</b>
        ))}
      </p>
      <h2>{GAME_NAMES[game]}</h2>
      <p>
        {result ? <b>{done}</b> : PITCHES[game]} {streak > 0 && `Streak: ${count(streak, "day")}.`}
      </p>
      <a class={result ? "button" : "button main"} href={`/${game}/daily`}>
        {result ? "See today’s" : "Play today’s"} <span class="spoken">{SHORT_NAMES[game]}</span>
      </a>{" "}
      <a class={result ? "button main" : "button"} href={`/${game}`}>
        Keep playing <span class="spoken">{SHORT_NAMES[game]}</span>
      </a>
    </section>
  );
}

function Shelf({ heading, listings }: { heading: string; listings: readonly Listing[] }): Html {
  return (
    <>
      <h2>{heading}</h2>
      <ul class="topics">
        {listings
          .toSorted((a, b) => (a.title.toLowerCase() < b.title.toLowerCase() ? -1 : 1))
          .map(({ name, title, language, games }) => (
            <li>
              <b lang={language ?? undefined}>{title}</b>{" "}
              {games.map((game) => [
                <a href={`/${game}/${encodeURIComponent(name)}`} aria-label={`${SHORT_NAMES[game]}: ${title}`}>
                  {SHORT_NAMES[game]}
                </a>,
                " ",
              ])}
            </li>
          ))}
      </ul>
    </>
  );
}

const choices = perObject(({ added, topics, puzzles }: Catalogue) =>
  frozen(
    <>
      {added.length > 0 && <Shelf heading="This site’s own lists" listings={added} />}
      <h2>Hangman by level</h2>
      <p class="levels">
        {[...LEVELS, "devious"].map((level) => [
          <a class="button" href={`/hangman/${level}`}>
            {level}
          </a>,
          " ",
        ])}
      </p>
      <Shelf heading="Topics" listings={topics} />
      <Shelf heading="Games of seven" listings={puzzles} />
      <section class="card">
        <h2>Your words, both games</h2>
        <p>Paste a list and get links, a QR code and a worksheet for your class. There is no account to make.</p>
        <a class="button" href="/create">
          Make a game
        </a>
      </section>
    </>,
  ),
);

export function homePage(today: number, dailies: readonly Daily[], catalogue: Catalogue): Page {
  return {
    title: "Hangman and Little Words",
    dated: true,
    body: (
      <>
        <h1>Today’s puzzles</h1>
        <p class="soft">
          {`Day ${today} · ${dateInWords(today)} · `}
          <a href="/archive">Past days</a>
        </p>
        <div class="pair">{dailies.map(DailyCard)}</div>
        {choices(catalogue)}
      </>
    ),
  };
}
