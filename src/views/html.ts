import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import { memoize } from "../model/memoize.ts";

export type Html = JSX.Element;

type Plain = string | number | boolean | null;

/** Renders now, for markup that never changes. */
export function frozen(html: Html): Html {
  // Trimming also makes V8 join the string's many pieces once, where it would else do so for each response.
  return raw(html.toString().trim());
}

/**
 * A view that remembers its markup for each set of arguments. JSX costs microseconds an element,
 * and a move leaves most of the board as it was. No argument may hold a line break.
 */
export function kept<Args extends Plain[]>(view: (...args: Args) => Html, limit = 3000): (...args: Args) => Html {
  const slotFor = memoize(limit, (_key: string): { html?: Html } => ({}));
  return (...args) => {
    const slot = slotFor(args.join("\n"));
    slot.html ??= frozen(view(...args));
    return slot.html;
  };
}

/** Pieces that are already rendered, with spaces between them for browsers that have no CSS. */
export function spaced(pieces: readonly Html[]): Html {
  return raw(pieces.join(" "));
}
