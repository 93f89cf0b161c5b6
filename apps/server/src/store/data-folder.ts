/** The files in a data folder. */
import { join, resolve } from 'node:path';

export function databaseFile(folder: string): string {
  return join(resolve(folder), 'wingyard.db');
}

export function lockFile(folder: string): string {
  return join(resolve(folder), 'wingyard.lock');
}

/** Whole, since a path is the user's own. In quotes, so that it stays on one line. */
export function quotePath(path: string): string {
  return `"${resolve(path).replace(/\p{Cc}/gu, '?')}"`;
}
