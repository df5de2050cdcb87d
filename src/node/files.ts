import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { join, parse } from "node:path";
import { nameProblem } from "../model/library.ts";
import type { List, Problem } from "../model/list/list.ts";
import { decodeFile, MAX_FILE_BYTES, type Reading, readList, refusal } from "../model/list/read.ts";
import { reasonFor } from "./reason.ts";

const LIST_FILE = /\.(?:txt|csv|tsv)$/i;
/** What macOS and Office leave beside a real file. */
const SIDE_FILE = /^(?:\._|~\$)/;

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused at once. */
function readBounded(path: string): Uint8Array {
  const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let count = 1; count > 0 && length < buffer.length; length += count) {
      count = readSync(file, buffer, length, buffer.length - length, null);
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readListFile(path: string): Reading {
  try {
    const text = decodeFile(readBounded(path));
    return typeof text === "string" ? readList(text) : text;
  } catch (error) {
    return refusal(`Cannot read this file: ${reasonFor(error)}.`);
  }
}

export function nameOf(path: string): string {
  return parse(path).name.normalize();
}

export function reportProblems(path: string, problems: readonly Problem[]): void {
  const lines = problems.map(({ line, message }) => `${path}:${line === null ? "" : `${line}:`} ${message}\n`);
  if (lines.length > 0) process.stderr.write(lines.join(""));
}

export function listFilesIn(folder: string): string[] {
  try {
    const files = readdirSync(folder).filter((file) => LIST_FILE.test(file) && !SIDE_FILE.test(file));
    return files.sort().map((file) => join(folder, file));
  } catch (error) {
    throw new Error(`Cannot read the folder ${folder}: ${reasonFor(error)}.`);
  }
}

/** The playable lists in a folder, by name. A bad file is reported, and does not stop the others. */
export function readFolder(folder: string, taken: readonly string[]): Map<string, List> {
  const lists = new Map<string, List>();
  for (const path of listFilesIn(folder)) {
    const name = nameOf(path);
    const clash = nameProblem(name, [...taken, ...lists.keys()]);
    const { list, problems } = clash ? refusal(clash) : readListFile(path);
    reportProblems(path, problems);
    if (list.entries.length > 0) lists.set(name, list);
  }
  return lists;
}
