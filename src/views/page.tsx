import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { HtmlEscapedString } from "hono/utils/html";
import { ASSETS, STYLES } from "../generated/assets.ts";
import { memoize } from "../model/memoize.ts";
import type { Settings, Theme } from "../model/settings.ts";

export type Html = JSX.Element;
export type Sheet = keyof typeof STYLES;

export type Page = {
  readonly title: string;
  readonly body: Child;
  readonly sheet?: Sheet;
  readonly description?: string;
  /** Keeps search engines away. */
  readonly unlisted?: boolean;
  /** The page depends on which day it is for the player. */
  readonly dated?: boolean;
};

/** What the page's script needs to correct the server's idea of the player's day. */
export type Clock = { readonly zone: string; readonly today: string | null };

/** Renders now, for markup that is then kept and reused. */
export function frozen(html: Html): HtmlEscapedString {
  return raw(html.toString());
}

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

const FOOTER = frozen(
  <footer>
    <a href="/archive">Archive</a> <a href="/settings">Settings</a>
  </footer>,
);

/** The part of a page that only its sheet and theme decide. */
const startOf = memoize(10, (sheet: Sheet) =>
  memoize(10, (theme: Theme): string => {
    const head = (
      <>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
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
    return `<!doctype html><html lang="en" class="${theme}"><head>${head}`;
  }),
);

const TAGLINE = "Two word games with a new puzzle every day. Free, with no account.";

const headOf = ({ title, description = TAGLINE, unlisted }: Page): Html => (
  <>
    <title>{`${title} · Word Parlor`}</title>
    <meta property="og:title" content={title} />
    <meta name="description" property="og:description" content={description} />
    {unlisted && <meta name="robots" content="noindex" />}
  </>
);

/** The page in two parts. The first is shared by many pages, so that it is compressed only once. */
export function renderPage(page: Page, settings: Settings, clock: Clock | null): [string, string] {
  const body = (
    <body
      data-zone={clock?.zone}
      data-today={clock?.today}
      data-sound={settings.sound ? "on" : undefined}
      data-typing={settings.typing ? undefined : "off"}
    >
      {HEADER}
      <main>{page.body}</main>
      {FOOTER}
    </body>
  );
  return [startOf(page.sheet ?? "page")(settings.theme), `${headOf(page)}</head>${body}</html>`];
}
