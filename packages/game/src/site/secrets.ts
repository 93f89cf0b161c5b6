/** Keys and identities are long and random, so one round of SHA-256 is enough to store them by. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const KEY_BYTES = 20;
const IDENTITY_DIGITS = 24;

export function newKey(): string {
  return bytesToHex(randomBytes(KEY_BYTES));
}

export function hashKey(key: string): string {
  return bytesToHex(sha256(utf8ToBytes(`key:${key}`)));
}

/** The public name of the secret that a browser keeps. */
export function identityOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(`identity:${secret}`))).slice(0, IDENTITY_DIGITS);
}
