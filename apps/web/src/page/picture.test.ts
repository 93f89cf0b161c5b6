import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Picture } from './picture.ts';

/** A minute at ten frames a second. */
function struggle(picture, isPlaying = true) {
  for (let frame = 0; frame < 600; frame++) picture.sample(100, isPlaying);
  return [picture.tier.value, picture.resolution];
}

test('the address pins the picture until the player chooses, and a chosen tier pins it too', () => {
  const chosen = signal('auto');
  const picture = new Picture({ pinnedQuality: 'high', bestQuality: 'medium' }, chosen);
  expect(struggle(picture)).toEqual(['high', 1]);
  chosen.value = 'medium';
  expect(struggle(picture)).toEqual(['medium', 1]);
});

test('on auto it adapts only during play, and a choice takes effect at once', () => {
  const chosen = signal('auto');
  const picture = new Picture({ pinnedQuality: null, bestQuality: 'medium' }, chosen);
  expect(struggle(picture, false)).toEqual(['medium', 1]);
  expect(struggle(picture)).toEqual(['low', 0.7]);
  chosen.value = 'high';
  expect([picture.tier.value, picture.resolution]).toEqual(['high', 1]);
});
