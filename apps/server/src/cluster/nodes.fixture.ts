/** Real nodes, each a process, on one database. */
import { expect } from 'vitest';
import { wingyard } from '../cli/command.fixture.ts';
import { client } from '../http/api/client.fixture.ts';
import { eventually, OWNER } from '../server.fixture.ts';
import { runSql } from '../store/postgres/postgres.fixture.ts';
import { startNginx } from './nginx.fixture.ts';

export async function startNode(databaseUrl, flags = ['--owner-token', OWNER]) {
  const process = wingyard(['--port=0', '--start=flat', '--trust-proxy=127.0.0.1', ...flags], {
    WINGYARD_DATABASE_URL: databaseUrl,
  });
  const url = await process.link();
  const logs = () =>
    process.output.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { ...process, url, api: client(url, OWNER), logs, metric: (name) => readMetric(url, name) };
}

export async function readMetric(url, name) {
  const lines = (await (await fetch(`${url}/metrics`, { headers: { Connection: 'close' } })).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}

/** Two nodes behind nginx. */
export async function startCluster(databaseUrl, flags = []) {
  const nodes = await Promise.all([1, 2].map(() => startNode(databaseUrl, ['--owner-token', OWNER, ...flags])));
  const nginx = await startNginx(nodes.map(({ url }) => url));

  async function leaseOf(world) {
    const query = 'select url, fence::integer from leases join nodes on nodes.id = node where name = $1';
    const [{ url, fence } = {}] = await runSql(databaseUrl, query, [`world:${world}`]);
    return { holder: nodes.find((node) => node.url === url), other: nodes.find((node) => node.url !== url), fence };
  }
  return { nodes, nginx, api: client(nginx.url, OWNER), leaseOf };
}

export const namesSeenBy = (bot) =>
  bot
    .state()
    .players.map(({ name }) => name)
    .sort();

/** Resolves once each stands in the world and sees just the others. */
export async function expectTogether(bots) {
  const seen = () =>
    bots
      .map((bot) => bot.state())
      .map(({ connection, me, players }) => [connection, me !== null, players.filter(({ visible }) => visible).length]);
  await eventually(seen).toEqual(bots.map(() => ['online', true, bots.length - 1]));
}

/** Places one block after another, each in a tint of its own, and notes what became of each. */
export function keepBuilding(prefix, place) {
  const builder = { acknowledged: [], refused: [], stop: null };
  let isStopped = false;
  const building = (async () => {
    for (let count = 0; !isStopped && count < 0xffff; count++) {
      const tint = `#${prefix}${count.toString(16).padStart(4, '0')}`;
      await place({ asset: 'block', position: [60, 2, 60], tint }).then(
        (id) => builder.acknowledged.push({ id, tint }),
        ({ message }) => builder.refused.push({ tint, message }),
      );
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  })();
  builder.stop = () => {
    isStopped = true;
    return building;
  };
  builder.succeeds = (times = 3) => {
    const wanted = builder.acknowledged.length + times;
    return eventually(() => builder.acknowledged.length).toBeGreaterThanOrEqual(wanted);
  };
  return builder;
}

export const bySocket = (bot) => async (block) => (await bot.edit({ place: [block] })).ids[0];

/** With `tries`, a request that gets no answer or a 5xx is sent again under the same key. */
export function byHttp(api, tries = 1) {
  return async function place(block, left = tries) {
    const answer = await api('POST', '/main/objects', block, { 'Idempotency-Key': block.tint }).catch(() => null);
    if (answer?.status === 201) return answer.body.id;
    if (left > 1 && (answer?.status ?? 500) >= 500) return place(block, left - 1);
    throw new Error(`${answer?.status}: ${answer?.body.message}`);
  };
}

/** Every acknowledged block is stored under its id, and no block is stored twice. Gives what is stored. */
export async function expectKept(databaseUrl, builders) {
  await Promise.all(builders.map((builder) => builder.stop()));
  const rows = await runSql(databaseUrl, 'select object from objects');
  const stored = rows.map(({ object }) => JSON.parse(object)).filter(({ tint }) => tint);
  const idOfTint = new Map(stored.map(({ tint, id }) => [tint, id]));
  const acknowledged = builders.flatMap((builder) => builder.acknowledged);
  expect(acknowledged.filter(({ tint, id }) => idOfTint.get(tint) !== id)).toEqual([]);
  expect(idOfTint.size).toBe(stored.length);
  return stored;
}
