import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { decodeBase64, encodeBase64 } from "hono/utils/encode";
import { memoize } from "../model/memoize.ts";

const PREFIX = "1.";
const NONCE_BYTES = 24;
const MIN_SECRET_LENGTH = 32;

/** The first key seals, and any of them opens. */
export type Keys = readonly [Uint8Array, ...Uint8Array[]];

export function keysFrom(secrets: readonly string[]): Keys {
  const [first, ...older] = secrets.map((secret) => sha256(utf8ToBytes(`word-parlor cookie key:${secret}`)));
  const remedy = `Give it ${MIN_SECRET_LENGTH} or more random characters, such as the output of: openssl rand -hex 32`;
  if (!first) throw new Error(`COOKIE_SECRET is not set. ${remedy}`);
  if (secrets.some((secret) => secret.length < MIN_SECRET_LENGTH)) {
    throw new Error(`A secret in COOKIE_SECRET is too short. ${remedy}`);
  }
  return [first, ...older];
}

/** The name and version are authenticated, so that no cookie can stand in for another. */
const purposeOf = memoize(10, (name: string): Uint8Array => utf8ToBytes(PREFIX + name));

let randomPool: Uint8Array = new Uint8Array();

/** Asking the system for random bytes costs more than the cipher does, so they are fetched for many nonces at once. */
function freshNonce(): Uint8Array {
  if (randomPool.length === 0) randomPool = randomBytes(NONCE_BYTES * 200);
  const nonce = randomPool.subarray(0, NONCE_BYTES);
  randomPool = randomPool.subarray(NONCE_BYTES);
  return nonce;
}

export function seal([key]: Keys, name: string, bytes: Uint8Array): string {
  const nonce = freshNonce();
  const sealed = xchacha20poly1305(key, nonce, purposeOf(name)).encrypt(bytes);
  return PREFIX + encodeBase64(concatBytes(nonce, sealed).buffer);
}

function unsealWith(key: Uint8Array, name: string, text: string): Uint8Array | null {
  try {
    const bytes = decodeBase64(text.slice(PREFIX.length));
    return xchacha20poly1305(key, bytes.subarray(0, NONCE_BYTES), purposeOf(name)).decrypt(bytes.subarray(NONCE_BYTES));
  } catch {
    return null;
  }
}

/** Every kind of failure is null. */
export function unseal(keys: Keys, name: string, text: string): { bytes: Uint8Array; oldKey: boolean } | null {
  if (!text.startsWith(PREFIX)) return null;
  for (const key of keys) {
    const bytes = unsealWith(key, name, text);
    if (bytes) return { bytes, oldKey: key !== keys[0] };
  }
  return null;
}
