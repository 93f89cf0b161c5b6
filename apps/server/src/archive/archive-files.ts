/** The files of an export, read within their limits. */
import { Denial, parseJson } from '@wingyard/game';
import type { Zip, ZipEntry } from '../zip/read-zip.ts';

const MEGABYTE = 1_000_000;
/** For a JSON file or one line of history. Parsed JSON takes many times its size in memory. */
export const MAX_JSON_BYTES = 24 * MEGABYTE;

export function requireFile(zip: Zip, name: string, maxBytes: number): ZipEntry {
  const entry = zip.find(name);
  if (!entry) throw new Denial('invalid', `The export lacks ${name}.`);
  checkSize(name, entry.size, maxBytes);
  return entry;
}

export function checkSize(subject: string, bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new Denial('limit', `${subject} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
}

export async function readJson(zip: Zip, name: string): Promise<unknown> {
  return parseJson(name, await readText(requireFile(zip, name, MAX_JSON_BYTES), name));
}

export async function readText(entry: ZipEntry, name: string): Promise<string> {
  const bytes = await entry.read();
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Denial('invalid', `${name} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** Some Windows editors save UTF-16, always with a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Runs a check that does not know where its subject came from, and adds that to its refusal. */
export function checkPart<Result>(subject: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw refusalOf(subject, error);
  }
}

export function refusalOf(subject: string, error: unknown): Denial {
  return new Denial(error instanceof Denial ? error.kind : 'invalid', `${subject}: ${(error as Error).message}`);
}
