import { raw } from "hono/html";
import { type Child, Fragment } from "hono/jsx";
import { ASSETS, STYLES } from "../generated/assets.ts";
import { perObject } from "../model/memoize.ts";
import type { Settings, Theme } from "../model/settings.ts";
import { frozen, type Html, kept } from "./html.ts";

export type Sheet = keyof typeof STYLES;

export type Page = {
  readonly title: string;
  /** Kept markup that comes before the body. It is compressed once, with the style sheet. */
  readonly top?: Html;
  readonly body?: Child;
  readonly sheet?: Sheet;
  readonly description?: string;
  /** Keeps search engines away. */
  readonly unlisted?: boolean;
  /** The page depends on which day it is for the player. */
  readonly dated?: boolean;
};

/** What the page's script needs to correct the server's idea of the player's day. Empty where it need not. */
export type Clock = { readonly zone: string; readonly today: string };

const HTMX_CONFIG = JSON.stringify({
  noSwap: [204, 304, "5xx"],
  history: false,
  includeIndicatorCSS: false,
  defaultTimeout: 20_000,
  morphIgnore: ["data-htmx-powered", "data-pressed"],
});

const HEADER = frozen(
  <header>
    <a href="/" class="brand">
      Word Parlor
    </a>{" "}
    <nav aria-label="Main">
      <a href="/stats">Stats</a> <a href="/create">Create</a> <a href="/help">Help</a>
    </nav>
  </header>,
);

const NO_TOP = raw("");
const TAGLINE = "Two word games with a new puzzle every day. Free, with no account.";

const startBefore = perObject((top: Html) =>
  kept((title: string, description: string, unlisted: boolean, sheet: Sheet, theme: Theme) => {
    const head = (
      <>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{`${title} | Word Parlor`}</title>
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta name="description" content={description} />
        {unlisted && <meta name="robots" content="noindex" />}
        <link rel="icon" href={ASSETS.icon.path} />
        {(sheet === "hangman" || sheet === "words") && (
          <>
            <meta name="htmx-config" content={HTMX_CONFIG} />
            <script src={ASSETS.htmx.path} defer />
          </>
        )}
        <script src={ASSETS.script.path} defer />
        <style>{raw(STYLES[sheet].css)}</style>
      </>
    );
    return raw(`<!doctype html><html lang="en" class="${theme}"><head>${head}</head><body>${HEADER}<main>${top}`);
  }, 100),
);

/** It also carries what the script needs to know about this player. */
const footer = kept((zone: string, today: string, sound: boolean, typing: boolean) => (
  <footer
    data-zone={zone || undefined}
    data-today={today || undefined}
    data-sound={sound ? "on" : undefined}
    data-typing={typing ? undefined : "off"}
  >
    <a href="/archive">Archive</a> <a href="/settings">Settings</a>
  </footer>
));

/** The page in two parts. The first is the same for many requests. */
export function renderPage(page: Page, { theme, sound, typing }: Settings, { zone, today }: Clock): [string, string] {
  const { title, description = TAGLINE, unlisted = false, sheet = "page", top = NO_TOP, body } = page;
  const start = startBefore(top)(title, description, unlisted, sheet, theme);
  return [start.toString(), `${<Fragment>{body}</Fragment>}</main>${footer(zone, today, sound, typing)}</body></html>`];
}
