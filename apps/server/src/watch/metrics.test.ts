import { expect, test } from 'vitest';
import { readMetric } from '../cluster/nodes.fixture.ts';
import { BLOCK, client } from '../http/api/client.fixture.ts';
import { eventually, OWNER, testBot, testServer } from '../server.fixture.ts';
import { Metrics } from './metrics.ts';

test('a real server counts its players, ticks, bytes, store calls and refusals', async () => {
  const { url } = await testServer({ maxPlayers: 1 });
  const metric = (name) => readMetric(url, `wingyard_${name}`);
  const writesBefore = await metric('store_seconds_count{kind="write"}');
  await client(url, OWNER)('POST', '/main/objects', BLOCK);
  expect(await metric('store_seconds_count{kind="write"}')).toBe(writesBefore + 1);

  const bot = await testBot(url);
  await expect(testBot(url, 'Second')).rejects.toThrow('full');
  await expect(bot.edit({ place: [BLOCK] })).rejects.toThrow('Only builders');
  await client(url)('POST', '/main/objects', BLOCK);
  const refusals = [
    'via="socket",reason="full"',
    'via="request",reason="unknown-key"',
    'via="http",reason="unknown-key"',
  ];
  const names = ['players', 'world_players{world="main"}', ...refusals.map((labels) => `refusals_total{${labels}}`)];
  expect(await Promise.all(names.map(metric))).toEqual([1, 1, 1, 1, 1]);
  expect(await metric('tick_seconds_sum')).toBeGreaterThan(0);
  await client(url, OWNER)('POST', '/main/objects', { ...BLOCK, asset: 'car', position: [40, 2, 40] });
  expect(await metric('world_vehicles{world="main"}')).toBe(1);
  expect(await metric('world_physics_free_bytes{world="main"}')).toBeGreaterThan(50_000_000);

  const bytesBefore = await metric('bytes_total{direction="in"}');
  await client(url)('POST', '/main/unlock', 'x'.repeat(50_000));
  await eventually(() => metric('bytes_total{direction="in"}')).toBeGreaterThan(bytesBefore + 50_000);
  bot.leave();
  await eventually(() => Promise.all(['players', 'disconnects_total{code="left"}'].map(metric))).toEqual([0, 1]);
});

test("a tick is late from a whole interval on, and a world's name stays one label", async () => {
  const metrics = new Metrics();
  for (const lateMs of [49, 50]) metrics.monitor.ticked({ room: 'main', tookMs: 4, lateMs, intervalMs: 50 });
  metrics.gaugeBy('players', 'Players', 'world', () => [['a"} 9\n', 1]]);
  const lines = (await metrics.registry.metrics()).split('\n');
  const wanted = [
    'wingyard_late_ticks_total 1',
    'wingyard_tick_seconds_bucket{le="0.005"} 2',
    'players{world="a\\"} 9\\n"} 1',
  ];
  expect(lines).toEqual(expect.arrayContaining(wanted));
});
