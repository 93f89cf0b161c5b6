/** The files of an export, read within their limits. */
import { Denial, quote } from '@wingyard/game';
import type { Zip, ZipEntry } from '../zip/read-zip.ts';

export const MEGABYTE = 1_000_000;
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

/** Says where the fault is, since the text may be long and edited by hand. */
export function parseJson(subject: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position && text.includes('\n') ? ` on line ${lineAt(text, Number(position))}` : '';
    throw new Denial('invalid', `${subject} is not valid JSON${line}: ${quote(message.replace(/\s+/g, ' '))}.`);
  }
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let index = 0; index < position; index++) if (text[index] === '\n') line++;
  return line;
}

async function readText(entry: ZipEntry, name: string): Promise<string> {
  const bytes = await entry.read();
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw notText(name);
  }
}

export function notText(name: string): Denial {
  return new Denial('invalid', `${name} is not UTF-8 text. Save it again as UTF-8.`);
}

/** Some Windows editors save UTF-16, always with a byte-order mark. */
export function encodingOf([first, second]: Uint8Array): string {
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
  const kind = error instanceof Denial ? error.kind : 'invalid';
  return Object.assign(new Denial(kind, `${subject}: ${(error as Error).message}`), { cause: error });
}
