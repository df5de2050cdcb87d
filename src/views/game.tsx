import type { Child } from "hono/jsx";
import type { Game } from "../model/list/list.ts";
import type { Notice } from "../model/notice.ts";
import { frozen, type Html, kept } from "./html.ts";
import type { Page } from "./page.tsx";
import { GAME_NAMES, SHORT_NAMES } from "./phrases.ts";

// What the two games' pages have in common.

/** What a page says about its puzzle. It holds no answer. */
export type Billing = {
  readonly game: Game;
  /** `pool` is drawn from all the topics. */
  readonly kind: "list" | "pool" | "link" | "daily" | "devious";
  readonly path: string;
  /** The path less the game's name. */
  readonly tail: string;
  readonly title: string;
  readonly language: string | null;
  readonly day: number | null;
  /** The word length of a devious round. */
  readonly length: number | null;
};

export const NOTICE_TEXTS: Record<Notice, string> = {
  none: "",
  stale: "That page was out of date, so its move was not played. This is the current round.",
  damaged: "Your saved round could not be read, so this is a new one.",
  changed: "This puzzle has been edited, so the round has started again.",
  "no-cookies": "Your browser sent no cookie, so that move was not played. Allow cookies for this site, and try again.",
  "gave-up": "The round that you left counts as a loss.",
  replay: "This is practice: your first result for this day stands.",
};

const DESCRIPTIONS: Record<Game, string> = {
  hangman: "Find the hidden word, a letter at a time.",
  words: "Seven clues, and seven answers cut into tiles.",
};

/** Swaps the live region's content. If its node were replaced, screen readers would stay silent. */
export function statusUpdate(status: Child): Html {
  return <hx-partial hx-target="#status">{status}</hx-partial>;
}

/** The queue keeps quick presses in order, and morphing keeps focus and typed text. */
export function Stage({ children }: { children: Child }): Html {
  return (
    <div class="stage" hx-target:inherited="#board" hx-swap:inherited="outerMorph" hx-sync:inherited="#board:queue all">
      {children}
    </div>
  );
}

const tokenField = kept((token: string) => <input type="hidden" name="round" value={token} />);

/** With no action, it posts to the page's own address. */
export function MoveForm({ id, token, children }: { id: string; token: string; children: Child }): Html {
  return (
    <form id={id} method="post">
      {tokenField(token)}
      {children}
    </form>
  );
}

/** hx-post goes on each button, since early Safari 15 does not say which one submitted a form. */
export function action(name: string, label: Child, style?: string): Html {
  return frozen(
    <button type="submit" id={name} name="do" value={name} class={style} hx-post="">
      {label}
    </button>,
  );
}

/** A form of its own, since Enter in a field presses its form's first button. */
export const typedAnswer = kept((label: string, token: string) => (
  <MoveForm id="typed" token={token}>
    <label for="answer">{label}</label>{" "}
    <input id="answer" name="answer" maxlength={200} autocomplete="off" autocapitalize="none" spellcheck={false} />{" "}
    <button type="submit" id="try" value="try" hx-post="">
      Try
    </button>
  </MoveForm>
));

export function heading(title: string, language: string | null, game: Game): Html {
  return (
    <h1>
      <span lang={language ?? undefined}>{title}</span> <small>{SHORT_NAMES[game]}</small>
    </h1>
  );
}

const AUTHOR_NOTE = frozen(
  <p class="aside">
    This list was written by its author, not by this site. <a href="/create">Make your own</a>
  </p>,
);

export function gamePage({ game, kind, title }: Billing, top: Html, status: Child, content: Child): Page {
  return {
    title: `${title} | ${GAME_NAMES[game]}`,
    sheet: game,
    description: DESCRIPTIONS[game],
    unlisted: kind === "link",
    dated: kind === "daily",
    top,
    body: [
      <p id="status" role="status" tabindex={-1}>
        {status}
      </p>,
      content,
      kind === "link" && AUTHOR_NOTE,
    ],
  };
}
