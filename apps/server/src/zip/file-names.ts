/** Names of files, as different systems write them. */

/** What desktops leave in a folder without being asked. */
const CLUTTER = /(^|\/)(__MACOSX(\/|$)|(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$)/i;

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** A relative path with forward slashes and no dot steps, or null if it is absolute or climbs out of its root. */
export function insidePath(path: string): string | null {
  if (/^([/\\]|[a-z]:)/i.test(path)) return null;
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === '' || step === '.') continue;
    if (step !== '..') steps.push(step);
    else if (steps.pop() === undefined) return null;
  }
  return steps.join('/');
}

/** Names that differ only in case, or in how their accents are encoded, fold to the same text. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** With its closing slash, or empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The folders that every path is inside, as a prefix. */
export function enclosingFolder(paths: string[]): string {
  let folder = folderOf(paths[0] ?? '');
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  }
  return folder;
}
