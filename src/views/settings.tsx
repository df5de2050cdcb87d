import { lazy } from "../model/memoize.ts";
import type { Settings } from "../model/settings.ts";
import { frozen, type Html } from "./html.ts";
import type { Page } from "./page.tsx";

const zoneOption = (zone: string, selected: boolean): Html => (
  <option value={zone} selected={selected}>
    {zone.replaceAll("_", " ")}
  </option>
);

const everyZone = lazy(() => {
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]);
  return frozen(<optgroup label="All zones">{[...zones].map((zone) => zoneOption(zone, false))}</optgroup>);
});

const OUTCOMES = new Map([
  ["saved", "Your settings are saved."],
  ["erased", "Your data has been erased."],
  ["refused", "Your settings could not be saved. Allow cookies for this site, and try again."],
]);

type ChoiceProps = { legend: string; name: string; chosen: string; options: Record<string, string> };

function Choice({ legend, name, chosen, options }: ChoiceProps): Html {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {Object.entries(options).map(([value, label]) => (
        <label>
          <input type="radio" name={name} value={value} checked={value === chosen} /> {label}{" "}
        </label>
      ))}
    </fieldset>
  );
}

export function settingsPage(settings: Settings, automaticZone: string, done: string): Page {
  const { zone, theme, gentle, sound, typing } = settings;
  return {
    title: "Settings",
    body: (
      <form method="post" action="/settings" class="narrow">
        <h1>Settings</h1>
        {OUTCOMES.has(done) && (
          <p id="status" role="status" class="card">
            {OUTCOMES.get(done)} <a href="/">Back to the games</a>
          </p>
        )}
        <label for="zone">
          Time zone <small>The new daily comes at your midnight.</small>
        </label>
        <select id="zone" name="zone">
          <option value="">Automatic ({automaticZone})</option>
          {zone && zoneOption(zone, true)}
          {everyZone()}
        </select>
        <Choice
          legend="Colours"
          name="theme"
          chosen={theme}
          options={{ system: "System", light: "Light", dark: "Dark" }}
        />
        <Choice
          legend="Hangman’s picture"
          name="picture"
          chosen={gentle ? "gentle" : "gallows"}
          options={{ gallows: "Gallows", gentle: "Gentle: a snowman" }}
        />
        <Choice
          legend="A short sound on a win or loss (needs JavaScript)"
          name="sound"
          chosen={sound ? "on" : "off"}
          options={{ off: "Off", on: "On" }}
        />
        <Choice
          legend="Typing a letter plays it"
          name="typing"
          chosen={typing ? "on" : "off"}
          options={{ on: "On", off: "Off" }}
        />
        <button type="submit" class="main">
          Save settings
        </button>
        <h2>Your data</h2>
        <p>
          Your rounds, stats and settings are cookies in this browser, and nowhere else.{" "}
          <a href="/settings/erase">Erase my data</a>
        </p>
      </form>
    ),
  };
}

export function erasePage(): Page {
  return {
    title: "Erase your data?",
    body: (
      <form method="post" action="/settings/erase" class="narrow">
        <h1>Erase your data?</h1>
        <p>
          This removes your stats, streaks, open rounds and settings from this browser. It cannot be undone, unless you
          first save <a href="/stats#transfer">your transfer code</a>.
        </p>
        <a class="button main" href="/settings">
          Keep my data
        </a>{" "}
        <button type="submit" name="do" value="erase">
          Yes, erase everything
        </button>
      </form>
    ),
  };
}
