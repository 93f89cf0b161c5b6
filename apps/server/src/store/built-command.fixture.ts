/** The real command from a bundle, as users run it. It starts several times faster than from source. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { joinWorld, NEUTRAL_CONTROLS } from '@wingyard/game';
import { webSocket } from '@wingyard/net/node';
import { build } from 'tsdown';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { readWorldAddress } from '../bots/world-address.ts';
import { client } from '../http/api/client.fixture.ts';
import { eventually, OWNER } from '../server.fixture.ts';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

export function builtCommand() {
  const home = mkdtempSync(join(tmpdir(), 'wingyard-built-'));
  beforeAll(async () => {
    symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'));
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    await build({ cwd: ROOT, outDir: join(home, 'dist'), dts: false, logLevel: 'error' });
  });
  afterAll(() => rmSync(home, { recursive: true }));

  /** `wrapper` is a program that is given the command to run. */
  function start(args, variables = {}, wrapper = []) {
    const [program, ...rest] = [...wrapper, process.execPath, join(home, 'dist/cli.js'), ...args];
    const child = spawn(program, rest, { cwd: home, env: { PATH: process.env.PATH, ...variables } });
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
    return { child, output, ended, stop };
  }

  async function serve(data, wrapper = []) {
    const { child, output, ended, stop } = start(['--port=0', '--data', data, '--owner-token', OWNER], {}, wrapper);
    await Promise.race([once(child.stdout, 'data'), ended]);
    const url = /http:\S+/.exec(output.stdout)?.[0];
    if (!url) throw new Error(`The server did not start: ${output.stderr}`);
    return { url, stop, api: client(url, OWNER) };
  }

  return { serve, run: (args, variables) => start(args, variables).ended };
}

/** A client of `main` on a real socket. */
export async function joinMain(url, key = '') {
  const profile = { name: 'Ada', avatar: 'fox', secret: randomUUID().replaceAll('-', '') };
  const view = joinWorld({
    connect: webSocket(readWorldAddress(url).socketUrl),
    world: 'main',
    profile,
    key: () => key,
  });
  const frames = setInterval(() => view.update(() => NEUTRAL_CONTROLS), 33);
  onTestFinished(() => {
    clearInterval(frames);
    view.leave();
  });
  await eventually(() => view.me).not.toBeNull();
  return view;
}
