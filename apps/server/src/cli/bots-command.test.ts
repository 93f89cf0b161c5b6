import { expect, test } from 'vitest';
import { distance, groundPoint } from '../bots/steering.ts';
import { eventually, playerCount, testBot, testServer } from '../server.fixture.ts';
import { wingyard } from './command.fixture.ts';

const UNTIL_STOPPED = ['--seconds', '3600'];

test('bots join, move where others see them, report and leave', async () => {
  const { url } = await testServer({ start: 'island' });
  const watcher = await testBot(url);
  const command = wingyard(['bots', `${url}/w/main`, '--count', '5', ...UNTIL_STOPPED, '--json']);
  const inView = () => watcher.state().players.filter(({ visible }) => visible);

  // The server lists a bot before the bot knows that it is in. Only once it moves has it surely joined.
  const movers = new Set();
  await eventually(() => {
    for (const { name, animation } of inView()) if (animation === 'walk' || animation === 'run') movers.add(name);
    return movers.size;
  }).toBe(5);
  const starts = new Map(inView().map(({ name, position }) => [name, groundPoint(position)]));
  const metresGone = ({ name, position }) => distance(starts.get(name), groundPoint(position));
  await eventually(() => Math.max(...inView().map(metresGone))).toBeGreaterThan(15);

  command.child.kill('SIGINT');
  const { code, stdout, stderr } = await command.ended;
  expect([code, stderr]).toEqual([0, '']);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ world: 'main', pattern: 'crowd', bots: 5, online: 5, drops: 0, othersInView: 5 });
  expect(report.farthestFromSpawnMetres).toBeGreaterThan(5);
  expect(report.metresTravelled).toBeGreaterThan(1);
  expect(report.bytesInPerSecond).toBeGreaterThan(0);
  expect(report.bytesOutPerSecond).toBeGreaterThan(0);
  await eventually(() => playerCount(url)).toBe(1);
});

test('a run ends by itself, with a table', async () => {
  const { url } = await testServer();
  const { code, stdout } = await wingyard(['bots', url, '--count', '2', '--seconds', '0.5', '--pattern', 'spread'])
    .ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/Online at the end +2 of 2\n/);
});

test('a refusal fails the run with its cause, and leaves no bot behind', async () => {
  const { url } = await testServer({ maxPlayers: 2 });
  const { code, stdout, stderr } = await wingyard(['bots', url, '--count', '3', ...UNTIL_STOPPED]).ended;
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^wingyard: 2 of 3 bots joined\. The server refused Bot \d: .*full.*2 players\.\n$/);
  await eventually(() => playerCount(url)).toBe(0);
});

test.each([
  [['--count', '0', '--seconds', '1'], '--count must be a whole number from 1 to 10000, not "0".'],
  [['--count', '1', '--seconds', '1', '--pattern', 'line'], '--pattern must be one of crowd, spread, not "line".'],
  [['--count', '1'], "required option '--seconds <seconds>' not specified"],
])('%j fails with one line', async (args, message) => {
  const { url } = await testServer();
  const result = await wingyard(['bots', url, ...args]).ended;
  expect(result).toEqual({ code: 1, stdout: '', stderr: `wingyard: ${message}\n` });
});
