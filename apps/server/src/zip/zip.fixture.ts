import { crc32, deflateRawSync } from 'node:zlib';

/**
 * Writes a zip with no care for the rules, from `{ name: content }` or a list of `{ name, content }`.
 * An entry may also give its own `flags`, `method`, `size` and `crc`, and its name as bytes.
 */
export function zipOf(files): Buffer {
  const entries = Array.isArray(files) ? files : Object.entries(files).map(([name, content]) => ({ name, content }));
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const content = Buffer.from(entry.content);
    const packed = deflateRawSync(content);
    const shared = Buffer.concat([
      shorts(20, entry.flags ?? 0, entry.method ?? 8, 0, 0x21),
      longs(entry.crc ?? crc32(content), packed.length, entry.size ?? content.length),
      shorts(name.length, 0),
    ]);
    const body = Buffer.concat([longs(0x04034b50), shared, name, packed]);
    directory.push(longs(0x02014b50), shorts(20), shared, shorts(0, 0, 0), longs(0, offset), name);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const counts = shorts(0, 0, entries.length, entries.length);
  return Buffer.concat([...bodies, listing, longs(0x06054b50), counts, longs(listing.length, offset), shorts(0)]);
}

function shorts(...values) {
  return Buffer.from(Uint16Array.from(values).buffer);
}

function longs(...values) {
  return Buffer.from(Uint32Array.from(values).buffer);
}
