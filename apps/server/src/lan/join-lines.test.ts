import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { joinLines } from './join-lines.ts';

const MODULE_PX = 4;
const URLS = ['https://192.168.1.20:3000', 'https://10.0.0.5:3000'];
const certificate = { fingerprint: 'AB:CD' };

/** Paints the lines that set black on white, as a terminal with this background would, and scans the picture. */
function scan(lines, background) {
  const rows = lines.filter((line) => line.startsWith('\x1b[38;5;16;48;5;231m')).map(stripVTControlCharacters);
  const size = (rows[0].length + 10) * MODULE_PX;
  const pixels = new Uint8ClampedArray(size * size * 4).fill(background);
  for (let index = 0; index < size * size; index++) {
    const [x, y] = [index % size, Math.floor(index / size)].map((px) => Math.floor(px / MODULE_PX) - 4);
    const character = rows[Math.floor(y / 2)]?.[x];
    if (character) pixels.fill((y % 2 ? '█▄' : '█▀').includes(character) ? 0 : 255, index * 4, index * 4 + 4);
  }
  return jsQR(pixels, size, size, { inversionAttempts: 'dontInvert' })?.data;
}

test('each network gets a line, and the likeliest a code that scans on dark and light terminals', () => {
  const lines = joinLines({ networkUrls: URLS, certificate }, { host: '0.0.0.0' });
  expect(lines.slice(0, 2)).toEqual(URLS.map((url) => `Others join at ${url}`));
  expect([scan(lines, 0), scan(lines, 255)]).toEqual([URLS[0], URLS[0]]);
  expect(lines.slice(-2)).toEqual([expect.stringContaining('warns once'), expect.stringContaining('AB:CD')]);
});

test('the code holds the public address when there is one', () => {
  const lines = joinLines({ networkUrls: URLS, certificate }, { host: '0.0.0.0', publicUrl: 'https://play.example' });
  expect(scan(lines, 0)).toBe('https://play.example');
});

test('with no network it says so, and without --lan there are only links', () => {
  expect(joinLines({ networkUrls: [], certificate }, { host: '0.0.0.0' })[0]).toMatch(/is on no network/);
  expect(joinLines({ networkUrls: ['http://10.0.0.5:3000'] }, { host: '0.0.0.0' })).toEqual([
    'Others join at http://10.0.0.5:3000',
  ]);
});
