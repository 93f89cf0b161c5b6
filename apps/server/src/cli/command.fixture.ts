import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inject, onTestFinished } from 'vitest';
import { eventually } from '../server.fixture.ts';
import { tempFolder } from '../store/temp-folder.fixture.ts';

/** Starts the real command, by default on an empty data folder. It is ended with the test. `wrapper` is a program to run it under. */
export function wingyard(args: string[], variables = {}, wrapper = []) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('WINGYARD_'));
  const env = { ...Object.fromEntries(inherited), WINGYARD_DATA: tempFolder(), ...variables };
  const [program, ...rest] = [...wrapper, process.execPath, inject('command'), ...args];
  const child = spawn(program, rest, { env });

  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));

  async function link() {
    await eventually(() => output.stdout || (child.exitCode === null ? '' : output.stderr)).toMatch(/https?:\S+\n/);
    return /https?:\S+/.exec(output.stdout)[0];
  }
  return { child, output, ended, stop, link };
}
