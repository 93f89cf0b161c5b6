/** A room code is a hash of its host's secret. So the endpoint stores nothing, and a code outlives restarts of both. */
import { sha256 } from '@noble/hashes/sha2.js';
import { MAX_SECRET_LENGTH } from './messages.ts';

/** 32 characters, without the i, l, o and u that are misread. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** 60 bits: too many to guess, or to find another secret for. */
const CODE_LENGTH = 12;
const MIN_SECRET_LENGTH = 16;

export function codeOf(secret: string): string {
  const digest = sha256(new TextEncoder().encode(`wingyard room code:${secret}`));
  return Array.from(digest.subarray(0, CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function checkSecret(secret: string): string {
  if (secret.length >= MIN_SECRET_LENGTH && secret.length <= MAX_SECRET_LENGTH) return secret;
  throw new RangeError(`A host's secret must have ${MIN_SECRET_LENGTH} to ${MAX_SECRET_LENGTH} characters.`);
}

/** Forgives what typing adds: capitals, spaces, hyphens, and letters in place of 0 and 1. Null if it is no code. */
export function readCode(typed: string): string | null {
  const code = typed.toLowerCase().replace(/[\s-]/g, '').replaceAll('o', '0').replace(/[il]/g, '1');
  return code.length === CODE_LENGTH && [...code].every((character) => ALPHABET.includes(character)) ? code : null;
}
