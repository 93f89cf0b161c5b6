import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { eventually } from '../server.fixture.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';

const CLI = fileURLToPath(new URL('../cli.ts', import.meta.url));

/** Starts the real command, from source, by default on an empty data folder. It is ended with the test. */
export function wingyard(args: string[], variables = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('WINGYARD_'));
  const env = { ...Object.fromEntries(inherited), WINGYARD_DATA: tempFolder(), ...variables };
  const child = spawn(process.execPath, ['--import=tsx', '--conditions=@wingyard/source', CLI, ...args], { env });

  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  async function link() {
    await eventually(() => output.stdout || (child.exitCode === null ? '' : output.stderr)).toMatch(/https?:\S+\n/);
    return /https?:\S+/.exec(output.stdout)[0];
  }
  return { child, output, ended, link };
}
