import { Hono } from "hono";
import { CONTENT } from "./generated/content.ts";
import { isTimeZone } from "./model/daily.ts";
import { openDictionary } from "./model/hangman/dictionary.ts";
import { builtInNames, type Named, nameProblem, openLibrary } from "./model/library.ts";
import type { List } from "./model/list/list.ts";
import { readList } from "./model/list/read.ts";
import { addAssets } from "./routes/assets.ts";
import { addEditor } from "./routes/create.ts";
import { addFailures } from "./routes/failures.ts";
import { addHangman } from "./routes/hangman.ts";
import { addLobby } from "./routes/lobby.ts";
import { keysFrom } from "./routes/seal.ts";
import { addSettings } from "./routes/settings.ts";
import { addStats } from "./routes/stats.ts";
import type { Compress, Site } from "./routes/visit.ts";
import { addWords } from "./routes/words.ts";
import { addWorksheets } from "./routes/worksheet.ts";

export type AppOptions = {
  /** Each has at least 32 characters. The first seals cookies, and any of them opens one. */
  readonly secrets: readonly string[];
  /** Lists to add to the built-in ones, by name: the text of a list file, or a list already read. */
  readonly lists?: Readonly<Record<string, string | List>>;
  /** Where the day turns for a player whose own zone is unknown. UTC by default. */
  readonly timeZone?: string;
  /** The address that players use, where a proxy hides it. */
  readonly publicUrl?: string;
  readonly now?: () => number | Date;
  readonly random?: () => number;
  /** Without it, responses are not compressed. */
  readonly compress?: Compress;
};

function addedLists(lists: NonNullable<AppOptions["lists"]>): Named[] {
  const taken = builtInNames(CONTENT);
  return Object.entries(lists).map(([name, given]) => {
    const { list, problems } = typeof given === "string" ? readList(given) : { list: given, problems: [] };
    const problem = nameProblem(name, taken) ?? problems[0]?.message;
    if (problem) throw new Error(`List “${name}”: ${problem}`);
    return { name: name.normalize(), list };
  });
}

function readPublicUrl(text: string): URL {
  if (/^https?:\/\/[^/?#]+\/?$/.test(text) && URL.canParse(text)) return new URL(text);
  throw new Error(`PUBLIC_URL must be an address with no path, such as https://games.example.org, not “${text}”.`);
}

/** Seeds keep answers secret, so they come from the system's generator. */
function secureRandom(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;
}

/** Throws, with what to set, if an option is wrong. */
export function createApp(options: AppOptions): Hono {
  const { secrets, lists = {}, now = Date.now, random = secureRandom, compress = () => null } = options;
  const timeZone = options.timeZone || "UTC";
  if (!isTimeZone(timeZone)) throw new Error(`TIME_ZONE must be a zone such as Europe/Lisbon, not “${timeZone}”.`);
  const site: Site = {
    library: openLibrary(CONTENT, addedLists(lists)),
    dictionary: openDictionary(CONTENT.dictionary),
    keys: keysFrom(secrets),
    timeZone,
    publicUrl: options.publicUrl ? readPublicUrl(options.publicUrl) : null,
    now: () => Number(now()),
    random,
    compress,
  };

  const app = new Hono({ strict: false });
  // The lobby's /GAME/daily has to come before the games' /GAME/NAME.
  const sections = [
    addAssets,
    addLobby,
    addHangman,
    addWords,
    addWorksheets,
    addEditor,
    addStats,
    addSettings,
    addFailures,
  ];
  for (const add of sections) add(app, site);
  return app;
}
