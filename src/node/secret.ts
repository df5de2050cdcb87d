import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../environment.ts";
import { codeOf, reasonFor } from "./reason.ts";

/** Linked into place whole, so that servers which start together all read the same one. */
function createSecret(file: string): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600 });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
}

/** The secret for a server that was given none. It is made once and kept, so that rounds survive a restart. */
export function keptSecret(env: Environment): string {
  const folder = join(env.XDG_STATE_HOME || env.LOCALAPPDATA || join(homedir(), ".local", "state"), "word-parlor");
  const file = join(folder, "secret");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) createSecret(file);
    return readFileSync(file, "utf8").trim();
  } catch (error) {
    throw new Error(`Cannot keep a secret in ${file}: ${reasonFor(error)}. Set COOKIE_SECRET instead.`);
  }
}
