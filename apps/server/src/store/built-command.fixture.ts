/** The real command, serving a data folder or working on one. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { joinWorld, NEUTRAL_CONTROLS } from '@wingyard/game';
import { webSocket } from '@wingyard/net/node';
import { onTestFinished } from 'vitest';
import { readWorldAddress } from '../bots/world-address.ts';
import { wingyard } from '../cli/command.fixture.ts';
import { client } from '../http/api/client.fixture.ts';
import { eventually, OWNER } from '../server.fixture.ts';

export async function serve(data, wrapper = []) {
  const { child, output, ended, stop } = wingyard(['--port=0', '--data', data, '--owner-token', OWNER], {}, wrapper);
  await Promise.race([once(child.stdout, 'data'), ended]);
  const url = /http:\S+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`The server did not start: ${output.stderr}`);
  return { url, stop, api: client(url, OWNER) };
}

export const run = (args, variables) => wingyard(args, variables).ended;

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
