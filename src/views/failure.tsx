import type { Page } from "./page.tsx";

const HEADINGS: Record<number, string> = {
  403: "That was not sent from here",
  404: "Page not found",
  413: "That was too large",
  500: "Something went wrong",
};

/** After a post, the same address shows the page that the form was on. */
export function failurePage(status: number, message: string, posted: boolean): Page {
  const heading = HEADINGS[status] ?? "That did not work";
  const canReturn = posted && status !== 404;
  return {
    title: heading,
    unlisted: true,
    // A daily that has not come may have, once the player's zone is known.
    dated: status === 404 && !posted,
    body: (
      <div class="narrow">
        <p class="emblem" aria-hidden="true">
          {[..."OOPS"].map((letter) => (
            <b>{letter}</b>
          ))}
        </p>
        <h1>{heading}</h1>
        <p id="status">{message}</p>
        {canReturn && (
          <a class="button main" href="?">
            Back to the page
          </a>
        )}{" "}
        <a class={canReturn ? "button" : "button main"} href="/">
          Choose a game
        </a>
      </div>
    ),
  };
}
