/** Keys and identities are long and random, so one round of SHA-256 is enough to store them by. */
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const KEY_BYTES = 20;
const IDENTITY_DIGITS = 24;

/** A password is neither, and takes this slow hash first. Stored locks depend on these numbers. */
export const SCRYPT = Object.freeze({ N: 2 ** 15, r: 8, p: 1, dkLen: 32 });

/** Gives the scrypt hash in hexadecimal. */
export type Stretch = (password: string, salt: string) => Promise<string>;

export const stretchInPlace: Stretch = async (password, salt) => bytesToHex(await scryptAsync(password, salt, SCRYPT));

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
