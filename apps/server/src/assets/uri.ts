import { Denial, quote } from '@wingyard/game';
import { damaged } from './gltf.ts';

const ON_A_DISK = /^(file:|[a-z]:|[/\\](?![/\\]))/i;
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|[/\\]{2})/i;

export function isDataUri(uri: string): boolean {
  return /^data:/i.test(uri);
}

export function readDataUri(uri: string): Uint8Array {
  const comma = uri.indexOf(',');
  if (comma === -1) throw damaged('a data: URI has no data');
  const content = uri.slice(comma + 1).replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(content, /;base64$/i.test(uri.slice(0, comma)) ? 'base64' : 'latin1');
}

/** The relative paths that a URI may stand for: decoded, as the format asks, then as written. Refuses any other URI. */
export function pathsOf(uri: string): string[] {
  const paths = [...new Set([decoded(uri), uri])];
  const refuse = (where: string) =>
    new Denial('invalid', `The model points to ${quote(uri)}, ${where}. Export it as one GLB, with everything inside.`);
  for (const path of paths) {
    if (ON_A_DISK.test(path.trim())) throw refuse('a path on a disk, which is never read');
    if (ELSEWHERE.test(path.trim())) throw refuse('an address outside the upload, which is never fetched');
  }
  return paths.map((path) => path.replaceAll('\\', '/'));
}

function decoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
