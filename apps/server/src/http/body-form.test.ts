import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readFormParts } from './body-form.ts';

const END = '--x--\r\n';
const part = (disposition, content) => `--x\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${content}\r\n`;
const file = (name, content) => part(`name="any"; filename="${name}"`, content);

async function read(chunks, type = 'multipart/form-data; boundary=x') {
  const request = { headers: { 'content-type': type }, socket: { setTimeout() {} } };
  const incoming = Object.assign(Readable.from(chunks, { objectMode: true }), request);
  const { files, fields } = await readFormParts({ env: { incoming } }, { bytes: 100, of: 'The upload' });
  return { files: files.map(({ name, bytes }) => [name, String(bytes)]), fields };
}

test('a form reads the same whole and a byte at a time, with its names as they were', async () => {
  const parts = [file('塔/%221%22 5%.gltf', 'a\r\n--y'), part('name="name"', 'Ærø'), file('b\\c.bin', ''), END];
  const body = Buffer.from(parts.join(''));
  const files = Object.entries({ '塔/"1" 5%.gltf': 'a\r\n--y', 'b\\c.bin': '' });
  for (const chunks of [[body], [...body].map((byte) => Buffer.of(byte))]) {
    expect(await read(chunks)).toEqual({ files, fields: [['name', 'Ærø']] });
  }
});

test('a form may have exactly as many parts as the limit', async () => {
  expect((await read([Buffer.from(file('a', '').repeat(1000) + END)])).files).toHaveLength(1000);
});

test.each([
  ['cut off in a file', file('a', 'text'), 'cut off'],
  ['with broken headers', `${'--x\r\n: \0\r\n\r\n\r\n'.repeat(3)}${file('a', '')}${END}`, 'not valid multipart'],
  ['whose files are too large together', file('a', 'x'.repeat(51)).repeat(2) + END, 'over the limit'],
  ['that is too large with its wrapping', file('a', 'x'.repeat(400_000)), 'over the limit'],
  ['with no boundary', file('a', '') + END, 'not valid multipart', 'multipart/form-data'],
])('a form %s is refused', async (_, body, words, type = undefined) => {
  await expect(read([Buffer.from(body)], type)).rejects.toThrow(words);
});
