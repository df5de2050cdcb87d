import { type Html, kept } from "./html.ts";

// The page holds every shape once. The picture only names the ones to show, which keeps a move's response small.

const GOLD = "#cbb677";
const CREAM = "#f4efe1";
const PURPLE = "#7a35bd";
const DARK = "#2a0052";

const PEN = {
  fill: "none",
  stroke: "currentColor",
  "stroke-width": 3,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;

/** In the order that the Body shows them. The figure faces us, so its right is our left. */
const FIGURE = (
  <>
    <g {...PEN} id="p1">
      <circle cx="130" cy="50" r="17" fill={CREAM} />
      <path d="M113 47c0-19 34-19 34 0-7-1-13-4-16-9-4 6-11 9-18 9z" fill={GOLD} />
    </g>
    <g {...PEN} id="p2">
      <path d="M117 102V79q0-11 13-11t13 11v23z" fill={PURPLE} />
      <path d="M120 84h20m-20 8h20" stroke={GOLD} />
    </g>
    <path {...PEN} id="p3" d="M117 77q-13 5-15 18m-3 3a3 3 0 1 0 0-1" />
    <path {...PEN} id="p4" d="M143 77q13 5 15 18m3 3a3 3 0 1 1 0-1" />
    <path {...PEN} id="p5" d="M124 103l-2 24h-8" />
    <path {...PEN} id="p6" d="M136 103l2 24h8" />
    <path {...PEN} id="p7" d="M130 16v15m-10 36q10 7 20 0" stroke="#a8843a" stroke-width="5" />
    <path {...PEN} id="f0" d="M124 51v1m12-1v1m-11 6q5 4 10 0" stroke={DARK} />
    <path {...PEN} id="f1" d="M124 51v1m12-1v1m-10 8q4-3 8 0" stroke={DARK} />
    <path {...PEN} id="f2" d="M121 52h5m8 0h5m-12 8h6" stroke={DARK} />
  </>
);

const GALLOWS = (
  <g {...PEN} id="g0">
    <path d="M52 150V12h92M52 42l30-30" stroke={GOLD} stroke-width="8" />
    <path d="M108 131h44v19h-44z" fill={GOLD} />
    <path d="M22 151h160M32 150l-3-8m8 8 2-10m131 10 3-8" />
  </g>
);

const SNOWMAN = (
  <>
    <g {...PEN} id="s0">
      <path d="M32 62l-20 40h10l-14 32h48l-14-32h10z" fill={PURPLE} />
      <path d="M8 151h184M32 135v15" />
      <path d="M70 24v0m-44 4v0m150-6v0m10 44v0M68 66v0m112 50v0" stroke={GOLD} stroke-width="6" />
    </g>
    <circle {...PEN} id="s1" cx="120" cy="122" r="28" fill={CREAM} />
    <circle {...PEN} id="s2" cx="120" cy="82" r="21" fill={CREAM} />
    <circle {...PEN} id="s3" cx="120" cy="49" r="16" fill={CREAM} />
    <path {...PEN} id="s4" d="M99 80L78 66l-8 1m8-1-1-8m64 22 21-14 8 1m-8-1 1-8" />
    <path {...PEN} id="s5" d="M114 46v1m12-1v1m-11 7q5 4 10 0m-5 28v0m0 9v0" stroke={DARK} />
    <path {...PEN} id="s6" d="M106 65q14 6 28 0l3 16" stroke={PURPLE} stroke-width="7" />
    <path {...PEN} id="s7" d="M102 35h36-7V14h-22v21" fill={PURPLE} />
  </>
);

const CHEER = (
  <>
    <g {...PEN} id="cheer" transform="translate(-30 12)">
      {["p1", "f0", "p2", "p5", "p6"].map((id) => (
        <use href={`#${id}`} />
      ))}
      <path d="M117 77q-15-5-18-20m-1-4a3 3 0 1 0-1 0m46 24q15-5 18-20m1-4a3 3 0 1 1 1 0" />
    </g>
    <g {...PEN} id="confetti" stroke-width="5">
      <path d="M30 40l6 6m30-28 2 8m72-10-4 7m36 29 8-3M24 96l8-2m138 6 6 5M52 126l-4 6" stroke={GOLD} />
      <path d="M48 68l-7 3M98 10l4 6m50 58 6 4M22 18l5 3m153-3-4 6m-28 104 5 5" stroke={PURPLE} />
    </g>
  </>
);

export function shapes(gentle: boolean): Html {
  return (
    <svg width="0" height="0" class="shapes" aria-hidden="true">
      <defs>
        {FIGURE}
        {gentle ? SNOWMAN : GALLOWS}
        {CHEER}
      </defs>
    </svg>
  );
}

function shapesShown(misses: number, won: boolean, gentle: boolean): string[] {
  if (won) return ["confetti", "cheer"];
  const parts = Array.from({ length: misses }, (_, index) => `${gentle ? "s" : "p"}${index + 1}`);
  if (gentle) return ["s0", ...parts];
  return misses === 0 ? ["g0"] : ["g0", "p1", `f${Math.floor((misses - 1) / 3)}`, ...parts.slice(1)];
}

export const picture = kept((misses: number, won: boolean, gentle: boolean) => {
  const label = won ? "A figure cheers" : `${gentle ? "Snowman" : "Gallows"}: ${misses} of 7 parts drawn`;
  return (
    <svg id="gallows" data-misses={misses} role="img" aria-label={label} viewBox="0 0 200 160" width="200">
      {shapesShown(misses, won, gentle).map((id) => (
        <use id={`u${id}`} href={`#${id}`} />
      ))}
    </svg>
  );
});
