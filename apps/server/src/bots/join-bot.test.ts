import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, playerCount, testBot, testServer } from '../server.fixture.ts';
import { joinBot } from './join-bot.ts';

const namesSeenBy = (bot) => bot.state().players.map(({ name, status }) => `${name} ${status}`);

async function otherServer(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('a bot walks to a place, and another sees it go, wave and leave', async () => {
  const { url } = await testServer();
  const walker = await testBot(url, 'Walker');
  const watcher = await testBot(`${url}/w/main`, 'Watcher');
  const seen = () => watcher.state().players[0];
  const [x, , z] = walker.state().me.position;
  const metresLeft = ({ position }) => Math.hypot(position[0] - (x + 3), position[2] - (z + 5));

  await walker.walkTo([x + 3, z + 5]);
  expect(metresLeft(walker.state().me)).toBeLessThanOrEqual(0.5);
  await eventually(() => seen()?.animation).toBe('idle');
  expect(seen()).toMatchObject({ id: walker.state().me.id, name: 'Walker', visible: true });
  expect(seen().position[2]).toBeGreaterThan(z + 4);

  walker.setControls({ wave: true });
  await eventually(() => seen().animation).toBe('wave');
  walker.setControls({ forward: 1, look: 0, run: true });
  await eventually(() => seen().animation).toBe('run');

  walker.leave();
  expect(walker.state()).toMatchObject({ connection: 'closed', me: null });
  await eventually(() => namesSeenBy(watcher)).toEqual([]);
  await expect(walker.walkTo([x, z])).rejects.toThrow('no longer in the world');
});

test('after a server restart each bot is in the world exactly once, and plays on', async () => {
  const first = await testServer();
  const bots = [await testBot(first.url, 'One'), await testBot(first.url, 'Two')];
  const connections = () => bots.map((bot) => bot.state().connection);

  await first.close();
  await eventually(connections).toEqual(['reconnecting', 'reconnecting']);
  const second = await testServer({ port: first.port });
  await eventually(connections).toEqual(['online', 'online']);

  await eventually(() => bots.map(namesSeenBy)).toEqual([['Two online'], ['One online']]);
  expect(await playerCount(second.url)).toBe(2);
  await eventually(() => bots[0].state().me).not.toBeNull();
  const [x, , z] = bots[0].state().me.position;
  await bots[0].walkTo([x, z + 3]);
  await eventually(() => bots[1].state().players[0].position[2]).toBeGreaterThan(z + 2);
});

test('a bot that cannot join says why', async () => {
  const server = await testServer();
  await expect(joinBot('localhost:3000')).rejects.toThrow('The URL must be a link to a server or a world');
  await expect(joinBot(`${server.url}/w/atlantis`)).rejects.toThrow('has no world named "atlantis"');
  await expect(joinBot(server.url, { avatar: 'dragon' })).rejects.toThrow('avatar must be one of pilot');
  await server.close();
  await expect(joinBot(server.url)).rejects.toThrow(`Cannot reach ${server.url}`);
});

test('a bot does not wait for ever on something that is not a working server', async () => {
  const website = await otherServer((_, response) => response.end('<h1>Hello</h1>'));
  await expect(joinBot(website)).rejects.toThrow('did not answer as a Wingyard server does (HTTP 200)');

  const silent = await otherServer(() => {});
  await expect(joinBot(silent, { timeoutSeconds: 0.2 })).rejects.toThrow('no answer within 0.2 s');

  const socketless = await otherServer((_, response) => response.end('[{ "name": "main" }]'));
  await expect(joinBot(socketless, { timeoutSeconds: 3 })).rejects.toThrow('A proxy must pass WebSockets on');
});

test('a bot walks to a car, drives it and gets out', async () => {
  const bot = await testBot((await testServer({ start: 'island' })).url, 'Driver');
  const car = bot.state().vehicles.find(({ kind }) => kind === 'car');
  const carNow = () => bot.state().vehicles.find(({ id }) => id === car.id);
  await expect(bot.board()).rejects.toThrow('No vehicle with a free seat is within reach');
  await expect(bot.board(car.id)).rejects.toThrow('Come within 8 m');

  await bot.walkTo([car.position[0], car.position[2]], { run: true, withinMetres: 6 });
  await bot.board();
  expect(bot.state().me).toMatchObject({ vehicle: car.id, visible: false });
  bot.setControls({ forward: 1 });
  await eventually(() => carNow().speed).toBeGreaterThan(4);
  bot.setControls({ forward: 0, exit: true });
  await eventually(() => [bot.state().me?.vehicle, carNow().driver]).toEqual([null, null]);
});
