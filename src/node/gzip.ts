import { constants, crc32, deflateRawSync, gzipSync } from "node:zlib";
import { memoize } from "../model/memoize.ts";
import type { Gzip } from "../routes/visit.ts";

// A page is mostly its style sheet, so that is compressed once, and each response compresses only what follows.
// Deflate allows the join: a flushed stream can be continued by any other.

const TRAILER_BYTES = 8;

/** Pages are small. zlib's default tables take longer to clear than a page takes to compress. */
const SMALL = { level: 4, windowBits: 13, memLevel: 5, chunkSize: 2048 };

const compressedStart = memoize(30, (start: string) => ({
  bytes: gzipSync(start, { level: 9, finishFlush: constants.Z_SYNC_FLUSH }),
  checksum: crc32(start),
  length: Buffer.byteLength(start),
}));

export const gzip: Gzip = (start, rest) => {
  if (start === "") return gzipSync(rest, SMALL);
  const { bytes, checksum, length } = compressedStart(start);
  const restBytes = Buffer.from(rest);
  const trailer = Buffer.allocUnsafe(TRAILER_BYTES);
  trailer.writeUInt32LE(crc32(restBytes, checksum), 0);
  trailer.writeUInt32LE(length + restBytes.length, 4);
  return Buffer.concat([bytes, deflateRawSync(restBytes, SMALL), trailer]);
};
