import type { Child } from "hono/jsx";
import type { Game } from "../model/list/list.ts";
import { Copyable } from "./copyable.tsx";
import type { Billing } from "./game.tsx";
import type { Html } from "./html.ts";
import { SHORT_NAMES } from "./phrases.ts";

export type Ending = {
  readonly shareUrl: string | null;
  readonly nextDaily: Game | null;
  readonly statsLocked: boolean;
};

type ResultProps = {
  readonly billing: Billing;
  readonly ending: Ending;
  readonly cheer: string;
  readonly share: { readonly summary: string; readonly squares: string };
  /** The button that starts the next round. */
  readonly again: Child;
  readonly children: Child;
};

function NextDaily({ game }: { game: Game }): Html {
  return (
    <a class="button main" href={`/${game}/daily`}>
      Next: today’s {SHORT_NAMES[game]}
    </a>
  );
}

export function Result({ billing, ending, cheer, share, again, children }: ResultProps): Html {
  const { game, day } = billing;
  return (
    <section class="result">
      <h2 id="result" tabindex={-1}>
        {cheer}
      </h2>
      {children}
      {ending.statsLocked && (
        <p>
          This round was not counted, since <a href="/stats">your stats cannot be read</a>.
        </p>
      )}
      {ending.nextDaily && <NextDaily game={ending.nextDaily} />}
      {day !== null && !ending.nextDaily && (
        <a class="button main" href={`/${game}`}>
          Play more {SHORT_NAMES[game]}
        </a>
      )}{" "}
      {again}
      {ending.shareUrl && (
        <Copyable id="share" label="Share result" share>
          {`Word Parlor ${SHORT_NAMES[game]}, day ${day}: ${share.summary}\n`}
          <br />
          <span aria-hidden="true">{`${share.squares}\n`}</span>
          <br />
          {ending.shareUrl}
        </Copyable>
      )}
    </section>
  );
}
