/** PostgreSQL and nginx, where this machine has them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { describe, test } from 'vitest';

/** Debian keeps PostgreSQL's servers off the PATH, one folder for each version, and nginx off that of most users. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const NOBODY = { uid: 65_534, gid: 65_534 };

export function findProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** Like `describe`. Without the programs its tests are skipped, and it says so. With `CI=true` that is a failure. */
export function describeWith(programs, title, body) {
  const missing = programs.filter((name) => !findProgram(name));
  if (missing.length === 0) return describe(title, body);
  const reason = `${missing.join(' and ')} not found`;
  if (process.env.CI !== 'true') return describe.skip(`${title} (${reason})`, body);
  test(title, () => {
    throw new Error(`With CI=true these tests may not be skipped: ${reason}. Install postgresql and nginx.`);
  });
}

/** PostgreSQL refuses to run as root. */
export const serviceUser = process.getuid?.() === 0 ? NOBODY : null;

export function startProgram(name, args, options = {}) {
  const child = spawn(findProgram(name), args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  return { child, ended, output: () => output };
}

/**
 * For a program that cannot take port 0 and report it. The port is from below the range that the system hands out by
 * itself, so that no other test's connection takes it meanwhile.
 */
export async function freePort() {
  for (let tries = 0; tries < 100; tries++) {
    const port = 10_000 + Math.floor(Math.random() * 20_000);
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').then(
      () => true,
      () => false,
    );
    if (isFree) return once(probe.close(), 'close').then(() => port);
  }
  throw new Error('No port is free.');
}
