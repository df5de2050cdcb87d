import { GAMES, type Game } from "../model/list/list.ts";
import type { Totals } from "../model/stats.ts";
import { Copyable } from "./copyable.tsx";
import type { Html } from "./html.ts";
import type { Page } from "./page.tsx";
import { count, countMisses, GAME_NAMES, SHORT_NAMES } from "./phrases.ts";
import { tableHead } from "./table-head.tsx";

export type BothTotals = Readonly<Record<Game, Totals>>;

type Props = {
  /** Null when the stats cookie cannot be read. */
  readonly totals: BothTotals | null;
  readonly code: string | null;
  /** What was entered, if it was not a transfer code. */
  readonly badCode: string | null;
};

const FIGURES = [
  ["played", "Played"],
  ["won", "Won"],
  ["streak", "Current streak"],
  ["bestStreak", "Best streak"],
] as const;

function barLabel(game: Game, bar: number, bars: number): string {
  if (game === "hangman") return countMisses(bar);
  return bar === bars - 1 ? `${bar}+ hints` : count(bar, "hint");
}

function GameStats({ game, totals }: { game: Game; totals: Totals }): Html {
  const longest = Math.max(1, ...totals.chart);
  return (
    <section class="card">
      <h2>{GAME_NAMES[game]}</h2>
      <dl class="figures">
        {FIGURES.map(([figure, name]) => (
          <div>
            <dt>{name}</dt>
            <dd>{totals[figure]}</dd>
          </div>
        ))}
      </dl>
      <table class="chart">
        <caption>Wins by {game === "hangman" ? "misses" : "hints used"}</caption>
        {totals.chart.map((wins, bar) => (
          <tr>
            <th scope="row">{barLabel(game, bar, totals.chart.length)}</th>
            <td>
              <progress value={wins} max={longest} aria-hidden="true" /> {count(wins, "win")}
            </td>
          </tr>
        ))}
      </table>
    </section>
  );
}

function Locked(): Html {
  return (
    <form method="post" action="/stats" class="card alert">
      <h2>Your stats cannot be read</h2>
      <p>
        This site’s secret may have changed. They are kept as they are, and will come back if it is put right. Until
        then, new rounds are not counted.
      </p>
      <button type="submit" name="do" value="afresh">
        Delete them and start afresh
      </button>
    </form>
  );
}

export function statsPage({ totals, code, badCode }: Props): Page {
  return {
    title: badCode === null ? "Your stats" : "That code did not work",
    dated: badCode === null,
    body: (
      <>
        <h1>Your stats</h1>
        <p class="soft">A streak is dailies won on their own day. Shared links and devious rounds are not counted.</p>
        {totals ? <div class="pair">{GAMES.map((game) => GameStats({ game, totals: totals[game] }))}</div> : <Locked />}
        <form method="post" action="/stats#transfer" id="transfer">
          <h2>Move your stats</h2>
          {code && [
            <p>To take them to another device or site, enter this transfer code there.</p>,
            <Copyable id="transfer-code" label="Copy code">
              {code}
            </Copyable>,
          ]}
          {badCode !== null && (
            <p id="problem" class="card alert" role="alert">
              That is not a whole transfer code, so nothing was changed. Copy all of it, and try again.
            </p>
          )}
          <label for="code">Enter a code from another device</label>
          <textarea
            id="code"
            name="code"
            rows={2}
            required
            spellcheck={false}
            aria-describedby={badCode === null ? undefined : "problem"}
          >
            {badCode}
          </textarea>
          <button type="submit">See what it would replace</button>
        </form>
      </>
    ),
  };
}

export function transferPage(current: BothTotals | null, incoming: BothTotals, code: string): Page {
  return {
    title: "Replace your stats?",
    body: (
      <form method="post" action="/stats" class="narrow">
        <h1>Replace your stats?</h1>
        <p>Nothing has changed yet. The code’s stats would take the place of those on this device.</p>
        {GAMES.map((game) => (
          <table>
            {tableHead(SHORT_NAMES[game], "Here now", "In the code")}
            <tbody>
              {FIGURES.map(([figure, name]) => (
                <tr>
                  <th scope="row">{name}</th>
                  <td>{current ? current[game][figure] : "unreadable"}</td>
                  <td>{incoming[game][figure]}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
        <input type="hidden" name="code" value={code} />
        <button type="submit" name="do" value="replace" class="main">
          Replace my stats
        </button>{" "}
        <a class="button" href="/stats">
          Keep what I have
        </a>
      </form>
    ),
  };
}
