/** Leases on a real database. The nodes' clock is virtual, and the database's is moved by changing what it is compared with. */
import { VirtualClock } from '@wingyard/net/testing';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { edit, world } from '../../../../packages/game/src/store/samples.fixture.ts';
import { eventually } from '../server.fixture.ts';
import { openStore } from '../store/open-store.ts';
import { runSql, sharedPostgres } from '../store/postgres/postgres.fixture.ts';
import { describeWith } from '../system-programs.fixture.ts';
import { Cluster } from './cluster.ts';

const FIRST_HOP = { isForwarded: false, unreachable: new Set() };

function service(name = 'main', more = {}) {
  return { name, exists: async () => true, isInUse: () => true, players: () => 0, evict: vi.fn(), ...more };
}

describeWith(['initdb'], 'leases', () => {
  const postgres = sharedPostgres();

  async function twoNodes() {
    const databaseUrl = await postgres.newDatabase();
    const store = await openStore({ data: '', databaseUrl }, { serving: true });
    onTestFinished(() => store.close());
    await store.createWorld('main', world());

    async function join(name) {
      const clock = new VirtualClock();
      const node = new Cluster({
        databaseUrl,
        nodeUrl: `http://${name}.invalid`,
        log: pino({ level: 'silent' }),
        clock,
      });
      onTestFinished(() => node.leave());
      await node.join();
      const beat = (afterMs = 2000) => {
        clock.advance(afterMs);
        return node.join();
      };
      return Object.assign(node, { beat });
    }
    const sql = (text) => runSql(databaseUrl, text);
    return {
      ada: await join('ada'),
      bo: await join('bo'),
      store,
      sql,
      lapse: () => sql('update leases set expires_at = 0'),
    };
  }

  test('of nodes that reach for one at once, one gets it, for 8 s, and the other is led there', async () => {
    const { ada, bo, sql } = await twoNodes();
    const found = await Promise.all(
      [ada, bo].map((node) => node.locate(service(), { ...FIRST_HOP, isForwarded: true })),
    );
    const winner = found[0] ? bo : ada;
    expect(found.filter(Boolean)).toMatchObject([{ url: winner.url }]);
    await sql('update leases set expires_at = 0');
    const [{ before }] = await sql('select extract(epoch from now())::float8 as before');
    await winner.beat();
    const [{ fence, expiry, after }] = await sql(
      'select fence, expires_at as expiry, extract(epoch from now())::float8 as after from leases',
    );
    expect([fence, expiry - 8 >= before, expiry - 8 <= after]).toEqual(['1', true, true]);
  });

  test('a new world goes to the least loaded node that can be reached, and one that does not exist nowhere', async () => {
    const { ada, bo, sql } = await twoNodes();
    expect(await ada.locate(service('busy', { players: () => 30 }), FIRST_HOP)).toBeNull();
    await bo.hold(service('quiet'));
    await bo.hold(service('empty'));
    await ada.beat();
    await bo.beat();
    expect(await ada.locate(service('new'), FIRST_HOP)).toMatchObject({ url: bo.url });
    expect(bo.playersOf(service('busy'))).toBe(30);
    expect(await ada.locate(service('new'), { ...FIRST_HOP, unreachable: new Set([bo.id]) })).toBeNull();
    expect(await ada.locate(service('absent', { exists: async () => false }), FIRST_HOP)).toBeNull();
    expect(await sql('select name from leases')).toHaveLength(4);
  });

  test('one that nothing uses is released after 10 s, and its fence is then worth nothing', async () => {
    const { ada, bo, store, sql } = await twoNodes();
    const stale = store.guardedBy(await ada.hold(service('main', { isInUse: () => false })));
    for (let beats = 0; beats < 4; beats++) await ada.beat();
    expect(ada.counts.leases).toBe(1);
    await ada.beat();
    await eventually(() => sql('select node from leases')).toEqual([{ node: null }]);
    await expect(stale.commitEdit('main', edit(1))).rejects.toThrow('has moved');
    await bo.hold(service());
    expect(await sql('select fence from leases')).toEqual([{ fence: '2' }]);
  });

  test('a takeover waits for the write that is under way, and every later one is refused', async () => {
    const { ada, bo, store, sql, lapse } = await twoNodes();
    const tenant = service();
    const check = await ada.hold(tenant);
    await postgres.server.outOfGrace();
    await ada.beat();
    await expect(bo.hold(service())).rejects.toMatchObject({ kind: 'busy' });

    let taking = null;
    async function checkThenStall(db) {
      await check(db);
      await lapse();
      taking = bo.hold(service());
      await eventually(() => sql('select 1 from pg_locks where not granted')).not.toEqual([]);
    }
    await store.guardedBy(checkThenStall).commitEdit('main', edit(1));
    const next = store.guardedBy(await taking);
    const stale = store.guardedBy(check);
    const reads = /^(list|load|read|find)/;
    const writes = Object.keys(stale).filter((name) => !reads.test(name));
    expect(writes).toEqual(
      expect.arrayContaining(['commitEdit', 'savePlayers', 'deleteWorld', 'saveGuard', 'addLink']),
    );
    for (const name of writes) await expect(stale[name]('main'), name).rejects.toThrow('has moved');
    expect(tenant.evict).toHaveBeenCalledOnce();
    await next.commitEdit('main', edit(2));
  });

  test('a node that wakes from a long pause renews before it answers for a world', async () => {
    const { ada, bo, lapse } = await twoNodes();
    const tenant = service();
    await ada.hold(tenant);
    await postgres.server.outOfGrace();
    await lapse();
    await bo.hold(service());
    const waking = ada.beat(9000);
    expect(await ada.locate(tenant, FIRST_HOP)).toMatchObject({ url: bo.url });
    await waking;
    expect(tenant.evict).toHaveBeenCalledOnce();
  });

  test('a node that has been without the database takes nothing over for one period', async () => {
    const { ada, bo, sql, lapse } = await twoNodes();
    await ada.hold(service());
    await postgres.server.outOfGrace();
    await sql('alter table nodes rename to away');
    await bo.beat();
    expect(bo.hasDatabase).toBe(false);
    await sql('alter table away rename to nodes');
    await lapse();
    for (let beats = 0; beats < 4; beats++) await bo.beat();
    expect(await bo.locate(service(), FIRST_HOP)).toMatchObject({ url: ada.url });
    await expect(bo.hold(service())).rejects.toMatchObject({ kind: 'busy' });
    await bo.beat();
    await bo.hold(service());
    expect(bo.counts.leases).toBe(1);
  });

  test('nor does one that never noticed a restart of the database', async () => {
    const { ada, bo, lapse } = await twoNodes();
    await ada.hold(service());
    await lapse();
    await postgres.server.stop();
    await postgres.server.start();
    await expect(bo.hold(service())).rejects.toThrow('The server that has this world is not answering.');
    expect(bo.hasDatabase).toBe(true);
  });
});
