/** A cluster whose parts fail. Leases run at their real length, so these tests mostly wait. */
import { expect, onTestFinished, test } from 'vitest';
import { BLOCK } from '../http/api/client.fixture.ts';
import { eventually, OWNER, testBot } from '../server.fixture.ts';
import { runSql, sharedPostgres } from '../store/postgres/postgres.fixture.ts';
import { describeWith } from '../system-programs.fixture.ts';
import { byHttp, bySocket, expectKept, expectTogether, keepBuilding, startCluster } from './nodes.fixture.ts';

const BACK_WITHIN_MS = 20_000;

/** Has the database note which connection makes each write to a world, and under which fence. */
const WITNESS = `
  create table witness (pid integer, fence bigint);
  create function note() returns trigger language plpgsql as $$ begin
    insert into witness select pg_backend_pid(), fence from leases where name = 'world:main';
    return null;
  end $$;
  create trigger noted after insert or update or delete on edits execute function note();
  create trigger noted after insert or update or delete on players execute function note();`;

const enter = (url, count, prefix = 'Bot') =>
  Promise.all(Array.from({ length: count }, (_, index) => testBot(url, `${prefix} ${index}`, { key: OWNER })));

function build(...ways) {
  const builders = ways.map((way, index) => keepBuilding(`0${index}`, way));
  onTestFinished(() => void builders.map((builder) => builder.stop()));
  return builders;
}

const allSucceed = (builders) => Promise.all(builders.map((builder) => builder.succeeds()));

describeWith(['initdb', 'nginx'], 'a cluster in trouble', () => {
  const postgres = sharedPostgres();

  test('after kill -9 under bots and edits, all are playing again within 20 s, and each edit is there once', async () => {
    const url = await postgres.newDatabase();
    const { nginx, api, leaseOf } = await startCluster(url);
    const bots = await enter(nginx.url, 6);
    for (const bot of bots) bot.setControls({ forward: 0.2 });
    const builders = build(bySocket(bots[0]), bySocket(bots[1]), byHttp(api, 100));
    await allSucceed(builders);
    const { holder, other, fence } = await leaseOf('main');

    const killedAtMs = performance.now();
    await holder.stop('SIGKILL');
    await eventually(() => other.metric('wingyard_players')).toBe(bots.length);
    await expectTogether(bots);
    expect(performance.now() - killedAtMs).toBeLessThan(BACK_WITHIN_MS);
    expect(await leaseOf('main')).toMatchObject({ holder: other, fence: fence + 1 });

    await allSucceed(builders);
    const stored = await expectKept(url, builders);
    expect(builders.flatMap(({ refused }) => refused)).toEqual([]);
    expect(stored).toHaveLength(builders.flatMap(({ acknowledged }) => acknowledged).length);
    await eventually(() => bots[5].objects().filter(({ tint }) => tint)).toHaveLength(stored.length);
  });

  test('a node that is paused until its world is taken writes nothing there, and gives up its players', async () => {
    const url = await postgres.newDatabase();
    const { nginx, leaseOf } = await startCluster(url);
    const proxied = await enter(nginx.url, 2);
    const { holder, other, fence } = await leaseOf('main');
    const [[direct], [carried]] = await Promise.all([enter(holder.url, 1, 'Direct'), enter(other.url, 1, 'Carried')]);
    const builders = build(bySocket(direct), bySocket(carried), byHttp(holder.api, 100));
    await allSucceed(builders);
    await runSql(url, WITNESS);

    holder.child.kill('SIGSTOP');
    await eventually(async () => (await leaseOf('main')).holder).toBe(other);
    await builders[1].succeeds();
    await expectTogether([carried, ...proxied]);
    holder.child.kill('SIGCONT');

    await eventually(() => holder.logs()).toContainEqual(
      expect.objectContaining({ msg: 'A lease was lost to another node', fence }),
    );
    await expectTogether([direct, carried, ...proxied]);
    expect([await holder.metric('wingyard_players'), await other.metric('wingyard_players')]).toEqual([0, 4]);
    await allSucceed(builders);
    await expectKept(url, builders);
    const writers = await runSql(url, 'select distinct pid from witness where fence > $1', [fence]);
    expect(writers).toHaveLength(1);
    expect(await leaseOf('main')).toMatchObject({ holder: other, fence: fence + 1 });
  });

  test('while PostgreSQL restarts, play goes on and edits are refused with the reason, and then all is as before', async () => {
    const url = await postgres.newDatabase();
    const { nodes, nginx, api, leaseOf } = await startCluster(url);
    const bots = await enter(nginx.url, 2);
    const builders = build(bySocket(bots[0]), byHttp(api));
    await allSucceed(builders);
    const lease = await leaseOf('main');
    const health = () => Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/healthz`)).status));

    await postgres.server.stop('SIGQUIT');
    const stoppedAtMs = performance.now();
    await eventually(() => builders.map(({ refused }) => refused.length > 1)).toEqual([true, true]);
    const acknowledged = () => builders.map((builder) => builder.acknowledged.length);
    const acknowledgedBefore = acknowledged();
    expect(await health()).toEqual([503, 503]);
    expect(await lease.other.api('POST', '/main/objects', BLOCK)).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('cannot reach its database') },
    });
    await bots[1].walkTo([10, 10], { run: true });
    await eventually(() => bots[0].state().players[0].position[2]).toBeGreaterThan(9);
    // Every lease lapses meanwhile.
    await eventually(() => performance.now() - stoppedAtMs).toBeGreaterThan(8500);
    expect(acknowledged()).toEqual(acknowledgedBefore);
    await postgres.server.start();

    await allSucceed(builders);
    await eventually(health).toEqual([200, 200]);
    await expectKept(url, builders);
    for (const { message } of builders.flatMap(({ refused }) => refused))
      expect(message).toContain('cannot reach its database');
    expect(await leaseOf('main')).toEqual(lease);
    expect(lease.holder.logs().filter(({ msg }) => /player (dropped|left)/.test(msg))).toEqual([]);
  });
});
