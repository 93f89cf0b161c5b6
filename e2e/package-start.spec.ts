import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { CHECKOUT, test } from './package.fixture.ts';

test.describe.configure({ timeout: 300_000 });

/** Runs `npm start` until it serves, then sends a signal to npm alone, as a service manager does. */
async function startAndStop(signal: string, data: string) {
  const npm = spawn('npm', ['start', '--silent', '--', '--port', '0', '--data', data], { cwd: CHECKOUT });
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

test('npm start stops cleanly on a signal, and a second start neither installs nor builds', async ({ project }) => {
  const data = join(project.folder, 'data');
  expect(await startAndStop('SIGTERM', data)).toEqual({ code: 0, log: expect.stringContaining('Stopped') });
  const second = await startAndStop('SIGINT', data);
  expect(second).toEqual({ code: 0, log: expect.stringContaining('Stopped') });
  expect(second.log).not.toMatch(/Installing|Building/);
});
