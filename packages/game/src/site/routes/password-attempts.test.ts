import { expect, test } from 'vitest';
import { Denial } from '../denial.ts';
import { PasswordAttempts } from './password-attempts.ts';

function door() {
  const state = { nowMs: 0, checks: 0 };
  const attempts = new PasswordAttempts(() => state.nowMs);
  async function check(password) {
    state.checks++;
    await Promise.resolve();
    if (password === 'right') return 'pass';
    throw new Denial(password === '' ? 'invalid' : 'locked', 'wrong');
  }
  const attempt = (password, address = 'a', world = 'main') =>
    attempts.make({ address, world }, () => check(password)).catch((error) => error.message);
  return { state, attempt };
}

const together = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

test('guesses sent together are checked no more often than guesses sent in turn', async () => {
  const { state, attempt } = door();
  const answers = await together(200, () => attempt('guess'));
  expect(state.checks).toBe(20);
  expect(answers.at(-1)).toBe(
    'Too many wrong passwords: the limit is 20 a minute from one address. Try again in 60 s.',
  );
  expect(await attempt('right')).toMatch(/^Too many/);
  expect(await attempt('right', 'b')).toBe('pass');
});

test('a class of 30 behind one address gets in at once, even when half of it mistypes first', async () => {
  const { attempt } = door();
  await together(15, () => attempt('typo'));
  await together(30, () => attempt(''));
  expect(await together(30, () => attempt('right'))).toEqual(Array(30).fill('pass'));
});

test('a right password wipes out no wrong one, and each counts for a minute', async () => {
  const { state, attempt } = door();
  await attempt('guess');
  state.nowMs = 45_000;
  await attempt('right', 'a', 'another world');
  await together(19, () => attempt('guess'));
  expect(await attempt('guess')).toMatch(/in 15 s/);
  state.nowMs = 60_000;
  expect(await attempt('guess')).toBe('wrong');
  expect(await attempt('guess')).toMatch(/in 45 s/);
});

test('many addresses together have a limit too, which leaves other worlds open', async () => {
  const { state, attempt } = door();
  const answers = await together(150, (index) => attempt('guess', `address ${index}`));
  expect(state.checks).toBe(100);
  expect(answers.at(-1)).toMatch('100 a minute for one world');
  expect(await attempt('right', 'new', 'another world')).toBe('pass');
});
