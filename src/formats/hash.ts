import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { HASH_DIGITS } from '../params/elevation.ts';
import type { Progress } from './progress.ts';

const CHUNK_BYTES = 1 << 22;

/** The start of a file's SHA-256. `crypto.subtle` takes no file in pieces, and a page on plain http does not have it. */
export async function hashOf(bytes: Blob, progress?: Progress): Promise<string> {
  const hash = sha256.create();
  for (let at = 0; at < bytes.size; at += CHUNK_BYTES) {
    hash.update(new Uint8Array(await bytes.slice(at, at + CHUNK_BYTES).arrayBuffer()));
    progress?.(at / bytes.size);
  }
  return bytesToHex(hash.digest()).slice(0, HASH_DIGITS);
}
