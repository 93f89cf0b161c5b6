import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const AA_RATIO = 4.5;
const css = readFileSync(new URL('base.css', import.meta.url), 'utf8');

/** From 0 to 255. What is see-through is taken over white, its worst case. */
function channelsOf(token) {
  const value = token === 'white' ? '#ffffff' : css.match(new RegExp(`--${token}: (.+);`))[1];
  if (value.startsWith('#')) return value.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
  const [red, green, blue, alpha] = value.match(/[\d.]+/g).map(Number);
  return [red, green, blue].map((channel) => channel * alpha + 255 * (1 - alpha));
}

function luminanceOf(token) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = channelsOf(token).map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const GROUNDS_OF_TEXT = {
  ink: ['cream', 'sand', 'sun', 'sea-wash'],
  'ink-soft': ['cream', 'sand', 'white', 'sea-wash'],
  white: ['coral', 'coral-deep', 'sea', 'leaf', 'glass'],
  mist: ['glass'],
  sun: ['glass'],
  sea: ['cream'],
  leaf: ['white'],
  'coral-deep': ['cream', 'coral-wash'],
};

const pairs = Object.entries(GROUNDS_OF_TEXT).flatMap(([text, grounds]) => grounds.map((ground) => [text, ground]));

test.each(pairs)('%s text on %s meets WCAG AA', (text, ground) => {
  const [darker, lighter] = [luminanceOf(text), luminanceOf(ground)].sort((a, b) => a - b);
  expect((lighter + 0.05) / (darker + 0.05)).toBeGreaterThanOrEqual(AA_RATIO);
});
