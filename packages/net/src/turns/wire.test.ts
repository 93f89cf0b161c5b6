import { expect, test } from 'vitest';
import { WireError } from '../wire/bits.ts';
import { checkTable } from './wire.ts';

const PLAYING = { phase: 'playing', seats: [{}, {}], mySeat: 1, turn: 1, view: {} };

test('a table in play is taken', () => {
  expect(() => checkTable(PLAYING)).not.toThrow();
});

test.each([
  { mySeat: 2 },
  { turn: 2 },
  { turn: null },
  { view: null },
  { phase: 'over' },
  { phase: 'waiting', turn: null },
])('with %o it is malformed', (changes) => {
  expect(() => checkTable({ ...PLAYING, ...changes })).toThrow(WireError);
});
