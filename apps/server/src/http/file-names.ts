/** File names in the Content-Disposition header. */
import { unescape as percentDecode } from 'node:querystring';

/** The header for a download. Old clients get the name in ASCII. */
export function attachment(name: string): string {
  const plain = name.replace(/[^\w.-]/gu, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

export function fileNameIn(header = ''): string | undefined {
  const encoded = /\bfilename\*=utf-8'[\w-]*'([^;\s]+)/i.exec(header)?.[1];
  const [, quoted, bare] = /\bfilename=(?:"([^"]*)"|([^;]+))/i.exec(header) ?? [];
  // Node reads a header's bytes as Latin-1, and tools send UTF-8.
  const plain = Buffer.from(quoted ?? bare ?? '', 'latin1').toString();
  return (encoded ? percentDecode(encoded) : plain.trim()) || undefined;
}
