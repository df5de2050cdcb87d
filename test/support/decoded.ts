import { brotliDecompressSync, gunzipSync } from "node:zlib";

/** A body as text, with one layer of compression undone. */
export function decoded(headers, bytes) {
  const undo = { gzip: gunzipSync, br: brotliDecompressSync }[headers["content-encoding"]];
  return String(undo ? undo(bytes) : bytes);
}
