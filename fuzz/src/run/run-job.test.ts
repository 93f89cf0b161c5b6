import { expect, test } from 'vitest';
import { fuzz } from './command.ts';
import { runJob } from './run-job.ts';

const module = new URL('planted.fixture.ts', import.meta.url).href;
const span = { seed: 7, from: 40, count: 10 };

async function findingsOf(name, limits = {}) {
  const job = { module, name, span, isExact: true, hangAfterMs: 60_000, maxResidentBytes: 1000e6, ...limits };
  return (await runJob(job)).findings;
}

test('an input that never returns is a hang', async () => {
  const findings = await findingsOf('endless-loop', { hangAfterMs: 50 });
  expect(findings).toMatchObject([{ kind: 'hang', span: { seed: 7, from: 40, count: 1 } }]);
});

test('an input that never stops allocating is ended', async () => {
  const findings = await findingsOf('endless-growth', { maxResidentBytes: 250e6 });
  expect(findings).toMatchObject([{ kind: 'memory', span: { seed: 7, from: 40, count: 3 } }]);
});

test('a process that dies without a word is a crash in its scene', async () => {
  expect(await findingsOf('sudden-death')).toMatchObject([{ kind: 'crash', span: { from: 40 } }]);
});

test('a stray rejection fails the command, which says how to repeat it', async () => {
  const lines = [];
  expect(await fuzz(module, ['stray-rejection', '--seed', '7'], (line) => lines.push(line))).toBe(1);
  expect(lines.at(-1)).toContain('stray-rejection: crash at input 2 of seed 7');
  expect(lines.at(-1)).toContain('npm run fuzz -- stray-rejection --seed 7 --from 0 --count 3');
  expect(lines.at(-1)).toContain('Nobody handles this.');
});

test('a wrong target or count is refused by name', async () => {
  await expect(fuzz(module, ['nothing'], () => {})).rejects.toThrow('There is no target "nothing"');
  await expect(fuzz(module, ['--count', '0'], () => {})).rejects.toThrow('--count takes a whole number from 1');
});
