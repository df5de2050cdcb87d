import type { Child } from "hono/jsx";
import type { Html } from "./html.ts";

type Props = { readonly id: string; readonly label: string; readonly share?: boolean; readonly children: Child };

/** Text to select by hand. The button stays hidden until the script, which it needs, shows it. */
export function Copyable({ id, label, share, children }: Props): Html {
  return (
    <>
      <p id={id} class="copyable" tabindex={0}>
        {children}
      </p>
      <button type="button" data-copy={id} data-share={share ? "" : undefined} aria-live="polite" hidden>
        {label}
      </button>
    </>
  );
}
