import type { Problem } from "../model/list/list.ts";
import type { Html } from "./html.ts";
import { type Made, MadeList } from "./made.tsx";
import type { Page } from "./page.tsx";
import { count } from "./phrases.ts";

/** What was typed. `displaced` is text that an uploaded file took the place of. */
export type Draft = Readonly<Record<"title" | "text" | "displaced" | "answer" | "clue", string>>;

export const BLANK_DRAFT: Draft = { title: "", text: "", displaced: "", answer: "", clue: "" };

export type Fault = Problem & { readonly field: "title" | "list" | "file" | "answer" | "clue" };

const FAULTS_SHOWN = 500;
const EXAMPLE = "otter-river swimmer\nheron-tall wader\nbeaver-dam builder";

function Summary({ faults, playable }: { faults: readonly Fault[]; playable: boolean }): Html {
  return (
    <div id="problems" class="card alert" role="alert" tabindex={-1} autofocus>
      <h2>{count(faults.length, "problem")} to mend</h2>
      <ul>
        {faults.slice(0, FAULTS_SHOWN).map(({ field, line, message }) => (
          <li>
            <a href={`#${field}`}>{line === null ? message : `Line ${line}: ${message}`}</a>
          </li>
        ))}
      </ul>
      {faults.length > FAULTS_SHOWN && <p>These are the first {FAULTS_SHOWN}.</p>}
      {playable && <p>The other lines are ready to play.</p>}
    </div>
  );
}

type FormProps = { draft: Draft; marks: (field: Fault["field"]) => object };

function ListForm({ draft, marks }: FormProps): Html {
  return (
    <form method="post" action="/create" enctype="multipart/form-data" class="card">
      <h2>Your list</h2>
      <label for="title">
        Title <small>Optional. Players see it.</small>
      </label>
      <input id="title" name="title" value={draft.title} {...marks("title")} />
      <label for="list">
        Answers{" "}
        <small>
          One on each line, with a dash before its clue, or paste from a spreadsheet. Seven with clues also make Little
          Words. For another language’s keys, add a line such as <code># language: es</code>
        </small>
      </label>
      {/* Browsers drop a first line break here, which would shift every line number. */}
      <textarea id="list" name="list" rows={10} placeholder={EXAMPLE} {...marks("list")}>
        {draft.text.replace(/^(?=[\r\n])/, "\n")}
      </textarea>
      {draft.displaced && [
        <label for="displaced">What you had typed before the upload</label>,
        <textarea id="displaced" rows={3} readonly>
          {draft.displaced}
        </textarea>,
      ]}
      <label for="file">
        Or upload a file <small>.txt, .csv or .tsv, up to 256 KB</small>
      </label>
      <input id="file" name="file" type="file" accept=".txt,.csv,.tsv,text/*" {...marks("file")} />
      <button type="submit" class="main">
        Make the games
      </button>{" "}
      {draft.text && (
        <button type="submit" name="do" value="download">
          Download as .txt
        </button>
      )}
    </form>
  );
}

function ChallengeForm({ draft, marks }: FormProps): Html {
  return (
    <form method="post" action="/create" class="card">
      <h2>Challenge a friend</h2>
      <p>One word or phrase, as a round of Hangman.</p>
      <label for="answer">Answer</label>
      <input id="answer" name="answer" value={draft.answer} required autocomplete="off" {...marks("answer")} />
      <label for="clue">
        Clue <small>Optional</small>
      </label>
      <input id="clue" name="clue" value={draft.clue} autocomplete="off" {...marks("clue")} />
      <button type="submit">Make the challenge</button>
    </form>
  );
}

export function editorPage(draft: Draft, faults: readonly Fault[], made: Made | null): Page {
  const marks = (field: Fault["field"]): object =>
    faults.some((fault) => fault.field === field) ? { "aria-invalid": "true", "aria-describedby": "problems" } : {};
  const heading = made?.code && faults.length === 0 ? "Ready to play" : "Make a game";
  return {
    title: faults.length > 0 ? `Problems · ${heading}` : heading,
    unlisted: made !== null,
    body: (
      <>
        <h1>{heading}</h1>
        {faults.length > 0 && <Summary faults={faults} playable={Boolean(made?.code)} />}
        {made && <MadeList made={made} />}
        <div class="pair forms">
          <ListForm draft={draft} marks={marks} />
          <ChallengeForm draft={draft} marks={marks} />
        </div>
      </>
    ),
  };
}
