import { dateOf, dayOf } from "../model/daily.ts";
import { GAMES, type Game } from "../model/list/list.ts";
import type { DayResult } from "../model/stats.ts";
import type { Html } from "./html.ts";
import type { Page } from "./page.tsx";
import { dateInWords, SHORT_NAMES } from "./phrases.ts";
import { tableHead } from "./table-head.tsx";

export const DAYS_A_PAGE = 28;

type Day = { readonly day: number } & Readonly<Record<Game, DayResult>>;

const MARKS = { won: "✓ Solved", lost: "✗ Lost" };

function DayRow(row: Day): Html {
  return (
    <tr>
      <th scope="row">{dateInWords(row.day)}</th>
      {GAMES.map((game) => {
        const result = row[game];
        return (
          <td>
            <a href={`/${game}/daily/${dateOf(row.day)}`} class={result ?? undefined}>
              {result ? MARKS[result] : "Play"}
            </a>
          </td>
        );
      })}
    </tr>
  );
}

function pastYears(today: number): number[] {
  const years: number[] = [];
  for (let year = 2027; Number(dayOf(`${year}-12-31`)) < today; year++) years.push(year);
  return years;
}

export function archivePage(days: readonly Day[], last: number, today: number): Page {
  const link = (date: string, label: string | number): Html => (
    <>
      <a class="button" href={`/archive?to=${date}`}>
        {label}
      </a>{" "}
    </>
  );
  return {
    title: "Archive",
    dated: true,
    body: (
      <div class="narrow">
        <h1>Archive</h1>
        <p class="soft">Every daily so far. A win here counts in your totals, but only today’s adds to a streak.</p>
        <table class="archive">
          {tableHead("Day", ...GAMES.map((game) => SHORT_NAMES[game]))}
          <tbody>{days.map(DayRow)}</tbody>
        </table>
        <p>
          {last < today && link(dateOf(Math.min(last + DAYS_A_PAGE, today)), "Newer")}
          {last > DAYS_A_PAGE && link(dateOf(last - DAYS_A_PAGE), "Older")}
          {pastYears(today).map((year) => link(`${year}-12-31`, year))}
        </p>
      </div>
    ),
  };
}
