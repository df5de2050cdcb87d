import type { Hono } from "hono";
import { encodeLink } from "../model/link.ts";
import { answerProblem, clueProblem, GAMES, type List, playableGames, titleProblem } from "../model/list/list.ts";
import { printList } from "../model/list/print.ts";
import { decodeFile, type Reading, readList } from "../model/list/read.ts";
import { tidyLine } from "../model/text.ts";
import { makeWordClue } from "../model/words/word-clue.ts";
import { BLANK_DRAFT, type Draft, editorPage, type Fault } from "../views/editor.tsx";
import type { Made } from "../views/made.tsx";
import { MAX_QR_LENGTH, qrImage } from "../views/qr.tsx";
import { admit, unknownForm } from "./form.ts";
import { notFound, openLink } from "./puzzle.ts";
import { sendPage, sendText } from "./respond.ts";
import { originOf, type Site, type Visit, visitOf } from "./visit.ts";

const EDITOR_BYTES = 256 * 1024;
const TOO_LARGE = "The editor takes up to 256 KB. Go back to find what you typed, and split it into smaller lists.";
const ROWS_SHOWN = 500;
const LOOPBACK = /^https?:\/\/(?:(?:[\w.-]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?::\d+)?$/;

/** Unlike no-store, this lets Back return to the result, and to what was typed, without sending the form again. */
const KEPT_FOR_BACK = { "cache-control": "private, no-cache" };

export function addEditor(app: Hono, site: Site): void {
  app.get("/create", (c) => sendEditor(visitOf(site, c), BLANK_DRAFT, [], null));

  app.get("/create/:code", (c) => {
    const list = openLink(c.req.param("code"));
    const text = printList({ ...list, title: null });
    const visit = visitOf(site, c);
    return sendEditor(
      visit,
      { ...BLANK_DRAFT, title: list.title ?? "", text },
      [],
      made(visit, list, readList(text).lines),
    );
  });

  app.get("/create/:code/qr/:game", (c) => {
    const { code, game } = c.req.param();
    const visit = visitOf(site, c);
    const url = `${originOf(visit)}/${game}/link/${code}`;
    if (!GAMES.some((known) => known === game) || url.length > MAX_QR_LENGTH) notFound();
    openLink(code);
    return sendText(visit, "image/svg+xml", qrImage(url));
  });

  app.post("/create", async (c) => {
    const visit = visitOf(site, c);
    await admit(visit, EDITOR_BYTES, TOO_LARGE);
    const form = await c.req.raw.formData().catch(unknownForm);
    return form.has("answer") ? makeChallenge(visit, form) : makeList(visit, form);
  });
}

function field(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
}

function sendEditor(visit: Visit, draft: Draft, faults: readonly Fault[], result: Made | null): Response {
  return sendPage(visit, editorPage(draft, faults, result), faults.length > 0 ? 422 : 200, KEPT_FOR_BACK);
}

function faultIn(field: Fault["field"], message: string | null): Fault[] {
  return message ? [{ field, line: null, message }] : [];
}

function made(visit: Visit, list: List, lines: Reading["lines"]): Made {
  const origin = originOf(visit);
  const rows = list.entries.slice(0, ROWS_SHOWN).map(({ answer, clue }, index) => ({
    line: lines[index] ?? 1,
    answer,
    clue,
    tiles: makeWordClue(answer, clue, list.language).slices.map(({ text }) => text),
  }));
  return { list, rows, games: playableGames(list), code: encodeLink(list), origin, local: LOOPBACK.test(origin) };
}

function makeChallenge(visit: Visit, form: FormData): Response {
  const draft = { ...BLANK_DRAFT, answer: field(form, "answer"), clue: field(form, "clue") };
  const [answer, clue] = [tidyLine(draft.answer), tidyLine(draft.clue)];
  const faults = [...faultIn("answer", answerProblem(answer, null)), ...faultIn("clue", clueProblem(clue))];
  if (faults.length > 0) return sendEditor(visit, draft, faults, null);
  const list = { title: "A challenge for you", language: null, entries: [{ answer, clue: clue || null }] };
  const filled = { ...draft, title: list.title, text: printList({ ...list, title: null }) };
  return sendEditor(visit, filled, [], made(visit, list, [1]));
}

async function makeList(visit: Visit, form: FormData): Promise<Response> {
  const typed = { ...BLANK_DRAFT, title: field(form, "title"), text: field(form, "list") };
  const file = form.get("file");
  const uploaded = file instanceof File && file.size > 0;
  const text = uploaded ? decodeFile(new Uint8Array(await file.arrayBuffer())) : typed.text;
  if (typeof text !== "string")
    return sendEditor(visit, typed, faultIn("file", text.problems[0]?.message ?? null), null);

  const draft = { ...typed, text, displaced: uploaded ? typed.text.trim() : "" };
  const reading = readList(text);
  const title = tidyLine(draft.title);
  const titleFaults = faultIn("title", titleProblem(title));
  const faults = [...titleFaults, ...reading.problems.map((problem): Fault => ({ field: "list", ...problem }))];
  const list = { ...reading.list, title: (titleFaults.length === 0 && title) || reading.list.title };
  if (list.entries.length === 0) return sendEditor(visit, draft, faults, null);
  if (field(form, "do") !== "download") return sendEditor(visit, draft, faults, made(visit, list, reading.lines));

  const name =
    list.title
      ?.toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu)
      ?.join("-") ?? "list";
  const disposition = `attachment; filename="list.txt"; filename*=UTF-8''${encodeURIComponent(name)}.txt`;
  const attachment = { "content-disposition": disposition };
  return sendText(visit, "text/plain; charset=utf-8", printList(list), attachment);
}
