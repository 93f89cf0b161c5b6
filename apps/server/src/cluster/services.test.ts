import { expect, test } from 'vitest';
import { destinationOf } from './services.ts';

test.each([
  ['/socket', true, { world: 'main' }],
  ['/socket?world=%C3%86r%C3%B8+2', true, { world: 'Ærø 2' }],
  ['/pair', true, 'pairing'],
  ['/api/worlds/main', true, null],
  ['/api/worlds/%C3%86r%C3%B8/objects?limit=1', false, { world: 'Ærø' }],
  ['/api/worlds/main/../annex', false, { world: 'annex' }],
  ['/%61pi/worlds/annex', false, { world: 'annex' }],
  ['/api/worlds/%E0', false, null],
  ['/api/worlds', false, null],
  ['/w/main', false, null],
])('%s (a socket: %s) is for %o', (url, isSocket, destination) => {
  expect(destinationOf({ url }, isSocket)).toEqual(destination);
});
