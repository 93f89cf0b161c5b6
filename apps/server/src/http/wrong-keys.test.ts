import { expect, test } from 'vitest';
import { BLOCK, refusal, sharedServer } from './api/client.fixture.ts';
import { WrongKeys } from './wrong-keys.ts';

const newWorld = sharedServer();
const guesses = Array.from({ length: 30 }, (_, index) => `guess-${index}`);

test('the limit is on different keys, from one address, in one minute', () => {
  const wrongKeys = new WrongKeys();
  expect([...guesses, ...guesses].some((key) => wrongKeys.note('a', key, 0))).toBe(false);
  expect(wrongKeys.note('a', 'one more', 59_999)).toBe(true);
  expect(wrongKeys.note('b', 'one more', 59_999)).toBe(false);
  expect(wrongKeys.note('a', 'one more', 60_000)).toBe(false);
});

test('it remembers only so many addresses', () => {
  const wrongKeys = new WrongKeys();
  for (let address = 0; address < 10_000; address++) wrongKeys.note(String(address), 'key', 0);
  expect([wrongKeys.note('0', 'another', 0), wrongKeys.note('new', 'key', 0)]).toEqual([false, true]);
});

test('past the limit a wrong key gets 429, and a right one from the same address still builds', async () => {
  const { as, owner } = await newWorld();
  // The count starts again each minute, which may fall within the first round.
  const tryAll = (round) => Promise.all(guesses.map((key) => as(`${key}${round}`)('DELETE', '')));
  expect((await tryAll(0)).map(({ status }) => status)).toEqual(Array(30).fill(401));
  const later = await Promise.all([tryAll(1), tryAll(2)]);
  expect(later.flat().find(({ status }) => status !== 401)).toMatchObject(refusal(429, 'over 30 in a minute'));
  expect((await owner('POST', '/objects', BLOCK)).status).toBe(201);
});
