/** A real PostgreSQL of a test's own, on loopback. */
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, vi } from 'vitest';
import { freePort, serviceUser, startProgram } from '../../system-programs.fixture.ts';

export const PASSWORD = 'hunter2-for-tests';
/** Tests end the server, never the machine, and so need no flush to disk. */
const SETTINGS = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off', 'shared_buffers=16MB'];

export async function runSql(url, text, values = undefined) {
  const client = new pg.Client(url);
  client.on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export class Postgres {
  #folder = mkdtempSync(join(tmpdir(), 'wingyard-postgres-'));
  #running = null;
  #databases = 0;
  port = 0;

  async create() {
    if (serviceUser) chownSync(this.#folder, serviceUser.uid, serviceUser.gid);
    const flags = ['--username=wingyard', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
    const { code, output } = await this.#run('initdb', flags).ended;
    if (code !== 0) throw new Error(`initdb failed: ${output}`);
    this.port = await freePort();
    await this.start();
    return this;
  }

  async start() {
    const running = this.#run('postgres', ['-p', `${this.port}`, ...SETTINGS.flatMap((setting) => ['-c', setting])]);
    this.#running = running;
    await vi.waitUntil(() => running.child.exitCode !== null || running.output().includes('ready to accept'), 60_000);
    if (running.child.exitCode !== null) throw new Error(`PostgreSQL did not start: ${running.output()}`);
  }

  /** SIGINT is its fast shutdown. SIGQUIT is as good as a crash: the next start replays its log. */
  async stop(signal = 'SIGINT') {
    this.#running?.child.kill(signal);
    await this.#running?.ended;
  }

  async destroy() {
    await this.stop('SIGQUIT');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Resolves once it has run for a lease period, before which no lease can be taken over. */
  async outOfGrace() {
    const query = "select now() > pg_postmaster_start_time() + interval '8 s' as over";
    const isOver = async () => (await runSql(this.urlOf('postgres'), query))[0].over;
    await vi.waitUntil(isOver, { timeout: 60_000, interval: 500 });
  }

  urlOf(database) {
    return `postgres://wingyard:${PASSWORD}@127.0.0.1:${this.port}/${database}`;
  }

  /** Gives its URL. */
  async newDatabase(options = '') {
    const name = `test_${++this.#databases}`;
    await runSql(this.urlOf('postgres'), `create database ${name} ${options}`);
    return this.urlOf(name);
  }

  #run(program, args) {
    const env = { ...process.env, PGDATA: this.#folder, LC_ALL: 'C' };
    return startProgram(program, args, { ...serviceUser, cwd: this.#folder, env });
  }
}

/** One for all the tests of a `describe`, each of which takes a database of its own. */
export function sharedPostgres() {
  const shared = { newDatabase: (options) => shared.server.newDatabase(options), server: null };
  beforeAll(async () => {
    shared.server = new Postgres();
    await shared.server.create();
  });
  afterAll(() => shared.server.destroy());
  return shared;
}
