/** A healthy cluster. */
import { once } from 'node:events';
import { get } from 'node:https';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { hashKey } from '@wingyard/game';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { BLOCK } from '../http/api/client.fixture.ts';
import { triangleGltf } from '../http/triangle.fixture.ts';
import { eventually, OWNER, rawRequest, testBot } from '../server.fixture.ts';
import { DATA_VERSION } from '../store/migrations.ts';
import { PASSWORD, runSql, sharedPostgres } from '../store/postgres/postgres.fixture.ts';
import { SHARED_TABLES_LOCK } from '../store/postgres/postgres-database.ts';
import { describeWith } from '../system-programs.fixture.ts';
import { expectTogether, namesSeenBy, startCluster, startNode } from './nodes.fixture.ts';

/** As browsers and many libraries do. */
async function sendAllThenRead(origin, path, bytes) {
  const { host, port } = new URL(origin);
  const socket = connect(port, '127.0.0.1').pause();
  socket.write(`POST ${path} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\nContent-Length: ${bytes}\r\n\r\n`);
  await promisify(socket.write.bind(socket))(Buffer.alloc(bytes));
  return text(socket);
}

describeWith(['initdb', 'nginx'], 'a cluster', () => {
  const postgres = sharedPostgres();

  test('two nodes started together on an empty database migrate it once, and make one main and one owner', async () => {
    const url = await postgres.newDatabase();
    // Both wait at the lock that a migration takes, and are let go at one moment.
    const gate = new pg.Client(url);
    await gate.connect();
    await gate.query('select pg_advisory_lock($1)', [SHARED_TABLES_LOCK]);
    const starting = Promise.all([1, 2].map(() => startNode(url, [])));
    const waiting = "select 1 from pg_locks where locktype = 'advisory' and not granted";
    await eventually(() => runSql(url, waiting)).toHaveLength(2);
    await gate.end();
    const nodes = await starting;

    const ends = await Promise.all(nodes.map((node) => node.stop('SIGTERM')));
    const migrations = nodes.flatMap((node) => node.logs()).filter(({ msg }) => msg === 'The tables were migrated');
    expect(migrations).toMatchObject([{ steps: DATA_VERSION }]);
    expect(await runSql(url, 'select * from wingyard_migrations')).toHaveLength(DATA_VERSION);
    expect(await runSql(url, 'select name from worlds')).toEqual([{ name: 'main' }]);
    const keys = ends.flatMap(({ stdout }) => /#key=(\w+)/.exec(stdout)?.[1] ?? []);
    expect(await runSql(url, 'select hash from secrets')).toEqual(keys.map((key) => ({ hash: hashKey(key) })));
    expect([ends.map(({ code }) => code), JSON.stringify(ends).includes(PASSWORD)]).toEqual([[0, 0], false]);
  });

  test('behind nginx, worlds are spread, players meet by whichever node, and a stop is hardly noticed', async () => {
    const url = await postgres.newDatabase();
    const { nodes, nginx, api, leaseOf } = await startCluster(url);
    const worlds = ['main', 'Ærø', 'annex'];
    for (const name of worlds.slice(1))
      expect(await api('POST', '', { name, start: 'flat' })).toMatchObject({ status: 201 });
    const crowds = [];
    for (const world of worlds) {
      const ways = [nodes[0], nodes[1], nginx].map(({ url }) => `${url}/w/${encodeURIComponent(world)}`);
      crowds.push(await Promise.all(ways.map((way, index) => testBot(way, `${world} ${index}`, { key: OWNER }))));
    }
    await Promise.all(crowds.map(expectTogether));
    expect(namesSeenBy(crowds[1][0])).toEqual(['Ærø 1', 'Ærø 2']);
    expect(new Set(await Promise.all(worlds.map(async (world) => (await leaseOf(world)).holder))).size).toBe(2);
    for (const node of nodes) {
      await eventually(async () => (await node.api('GET', '')).body).toEqual(
        worlds.map((name) => ({ name, players: 3 })),
      );
    }

    // What comes by the node that does not have the world is answered by the one that does.
    const { holder, other, fence } = await leaseOf('main');
    const [ada, bo] = [crowds[0][nodes.indexOf(other)], crowds[0][2]];
    const { body: placed } = await other.api('POST', '/main/objects', BLOCK);
    await eventually(() => [ada, bo].map((bot) => bot.objects().some(({ id }) => id === placed.id))).toEqual([
      true,
      true,
    ]);
    const { body: upload } = await api('POST', '/main/assets', triangleGltf());
    const [direct, carried] = await Promise.all(
      [holder, other].map((node) => node.api('GET', `/main/assets/${upload.id}`)),
    );
    expect([carried.status, carried.body, carried.headers.get('ETag')]).toEqual([
      200,
      direct.body,
      direct.headers.get('ETag'),
    ]);
    expect(await sendAllThenRead(other.url, '/api/worlds/main/assets', 20_000_000)).toMatch(
      /^HTTP\/1.1 401 .*Only builders/s,
    );
    expect(await other.api('GET', '/nowhere')).toMatchObject({ status: 404 });

    await ada.walkTo([6, 9], { run: true });
    await eventually(() => ada.state().me.animation).toBe('idle');
    const before = ada.state().me.position;
    expect(await holder.stop('SIGTERM')).toMatchObject({ code: 0 });
    expect(await runSql(url, 'select url from nodes')).toEqual([{ url: other.url }]);
    const returning = crowds.map((crowd) => [crowd[nodes.indexOf(other)], crowd[2]]);
    await eventually(async () => (await leaseOf('main')).fence).toBe(fence + 1);
    await Promise.all(
      returning.map((bots) =>
        eventually(() => bots.map((bot) => bot.state().connection)).toEqual(['online', 'online']),
      ),
    );
    await expectTogether(returning[0]);
    expect(ada.state().me.position).toEqual(before.map((value) => expect.closeTo(value, 0)));
  });

  test("nginx serves TLS and hides the metrics, and a client's address holds across a hop and cannot be forged", async () => {
    const { nodes, nginx, api, leaseOf } = await startCluster(await postgres.newDatabase(), ['--max-per-address=1']);
    const [answer] = await once(get(`${nginx.secureUrl}/healthz`, { ca: nginx.cert, agent: false }), 'response');
    expect([answer.resume().statusCode, answer.headers['strict-transport-security']]).toEqual([
      200,
      'max-age=15552000',
    ]);
    for (const path of ['/metrics', '/metrics//..'])
      expect((await rawRequest(new URL(nginx.url).port, path)).status).toBe(404);
    const redirect = await rawRequest(nginx.redirecting, '/w/main', { Host: 'play.example.com' });
    expect(redirect.headers.location).toBe('https://play.example.com/w/main');

    await api('GET', '/main');
    const { holder, other } = await leaseOf('main');
    async function isCrowded(origin, localAddress, headers = {}) {
      const crowded = () => holder.metric('wingyard_refusals_total{via="socket",reason="crowded"}');
      const before = await crowded();
      const socket = new WebSocket(`${origin}/socket`, { localAddress, headers, ca: nginx.cert, origin });
      onTestFinished(() => socket.terminate());
      await once(socket, 'open');
      // Open, but never done with its hello: the server cannot close it before this end has agreed.
      socket.pause();
      return (await crowded()) > before;
    }
    expect(await isCrowded(nginx.secureUrl, '127.0.0.2')).toBe(false);
    expect(await isCrowded(other.url, '127.0.0.2', { 'X-Forwarded-For': '127.0.0.9' })).toBe(true);
    expect(await isCrowded(holder.url, '127.0.0.2', { 'Wingyard-Node': 'guess', 'Wingyard-Client': '127.0.0.9' })).toBe(
      true,
    );
    expect(await isCrowded(nginx.url, '127.0.0.2', { 'X-Forwarded-For': '127.0.0.9' })).toBe(true);
    expect([await isCrowded(other.url, '127.0.0.3'), await isCrowded(nginx.url, '127.0.0.4')]).toEqual([false, false]);

    // A browser that hosts and its guest must meet, so every pairing goes to one node.
    const pairings = nodes.map(
      ({ url }, index) => new WebSocket(`${url}/pair`, { localAddress: `127.0.0.${5 + index}` }),
    );
    for (const socket of pairings) onTestFinished(() => socket.terminate());
    await Promise.all(pairings.map((socket) => once(socket, 'open')));
    const takers = () => nodes.filter((node) => node.logs().some(({ lease }) => lease === 'pairing'));
    await eventually(takers).toHaveLength(1);
  });
});
