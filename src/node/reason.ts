const IN_PLAIN_WORDS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission was denied",
  EISDIR: "it is a folder",
  ENOTDIR: "it is not a folder",
  EADDRINUSE: "the port is already in use; choose another with --port",
  EADDRNOTAVAIL: "this computer has no such address",
  ENOTFOUND: "there is no such host",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A failure as one line, with no stack trace. */
export function reasonFor(error: unknown): string {
  return IN_PLAIN_WORDS[codeOf(error)] ?? String(error instanceof Error ? error.message : error).replaceAll("\n", " ");
}
