import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';
import { CHECKOUT } from './package.fixture.ts';

test.describe.configure({ timeout: 300_000 });

/** Runs `npm start` until it serves, then sends a signal to npm alone, as a service manager does. */
async function startAndStop(signal: string) {
  const npm = spawn('npm', ['start', '--silent', '--', '--port', '0'], { cwd: CHECKOUT });
  const exited = once(npm, 'close');
  let log = '';
  npm.stderr.on('data', (text) => {
    log += text;
  });
  const { value: line } = await createInterface(npm.stdout)[Symbol.asyncIterator]().next();
  try {
    expect(line, log).toMatch(/http:/);
    expect((await fetch(/http:\S+/.exec(line)[0])).status).toBe(200);
  } finally {
    npm.kill(signal);
  }
  const [code] = await exited;
  return { code, log };
}

test('npm start stops cleanly on a signal, and a second start neither installs nor builds', async () => {
  expect(await startAndStop('SIGTERM')).toEqual({ code: 0, log: expect.stringContaining('Stopped') });
  const second = await startAndStop('SIGINT');
  expect(second).toEqual({ code: 0, log: expect.stringContaining('Stopped') });
  expect(second.log).not.toMatch(/Installing|Building/);
});
