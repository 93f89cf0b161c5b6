import { joinRoom } from '@wingyard/net';
import { Harness, seededRandom } from '@wingyard/net/testing';
import { expect, test } from 'vitest';
import { game, MAX_PLAYERS } from './game.ts';
import { move } from './move.ts';
import { arenaRooms } from './rules.ts';
import { distance, subtract, unit } from './vector.ts';

const FRAMES_PER_SECOND = 30;

function arena(options = {}) {
  const harness = new Harness({ rooms: [arenaRooms({ random: seededRandom(1), ...options })] });
  function join(name, link = null, room = undefined) {
    const connection = harness.connection(link);
    const client = joinRoom(game, { ...connection, move, room, profile: { name } });
    const player = { client, line: connection.line, controls: () => ({}) };
    harness.everyFrame(() => client.update(() => player.controls()), FRAMES_PER_SECOND);
    // Seats go by order of arrival, which jitter would swap.
    until(() => client.status === 'online');
    return player;
  }
  function until(isDone) {
    for (let ms = 0; ms < 20_000 && !isDone(); ms += 50) harness.advance(50);
    expect(isDone()).toBe(true);
  }
  return { harness, join, until };
}

const pilots = ({ client }) => [...client.collections.pilots.values()];
const names = (viewer) => pilots(viewer).map(({ name }) => name);
const pilot = (viewer, name) => pilots(viewer).find((each) => each.name === name);
const round = ({ client }) => client.collections.round.get('now');
/** Where one player's page draws the entity of another. */
const seen = (viewer, { client }) =>
  [...viewer.client.entities.craft.values()].find(({ state }) => state.pilot === String(client.playerId)).state;
const toward = ({ client }, target) => unit(subtract(target, client.predicted.position));

function chaseGems(player, dash = false) {
  player.controls = () => {
    const away = (position) => distance(position, player.client.predicted.position);
    const gems = [...player.client.entities.gem.values()].map((gem) => gem.latest.position);
    const [nearest] = gems.sort((a, b) => away(a) - away(b));
    return nearest ? { steer: toward(player, nearest), dash } : {};
  };
}

test('alone on a far link, a player dashes through a round uncorrected, wins it and starts the next', () => {
  const { harness, join, until } = arena({ roundSeconds: 12, hasDrones: false });
  const ada = join('Ada', 'far');
  chaseGems(ada, true);
  harness.advance(16_000);
  expect(pilot(ada, 'Ada').score).toBeGreaterThan(5);
  expect(round(ada)).toMatchObject({ isOver: true, winners: ['Ada'] });
  expect(ada.client.entities.gem.size).toBe(0);
  expect(ada.client.stats.corrections).toBe(0);

  until(() => ada.client.predicted.countdownSteps > 0);
  expect(round(ada).isOver).toBe(false);
  expect(pilot(ada, 'Ada').score).toBe(0);
  expect(ada.client.predicted.position).toEqual([0, -11]);
});

test('nobody moves in the countdown, and the first to the middle gets the big gem', () => {
  const { harness, join, until } = arena({ hasDrones: false });
  const [ada, bo] = [join('Ada'), join('Bo')];
  ada.controls = () => ({ steer: [0, 1] });
  bo.controls = () => ({ steer: [0.5, 0] });
  harness.advance(2500);
  expect(seen(bo, ada).position).toEqual([0, -11]);
  expect(seen(ada, bo).position).toEqual([-11, 0]);

  until(() => seen(bo, ada).position[1] > -3);
  const { score } = pilot(bo, 'Ada');
  until(() => seen(bo, ada).position[1] > -1);
  expect(pilot(bo, 'Ada').score).toBe(score + 3);
  expect(pilot(ada, 'Ada').score).toBe(score + 3);
});

test('on a far link a pilot sees their craft answer before the server does, and a rival sees it glide', () => {
  const { harness, join, until } = arena({ hasDrones: false });
  const [ada, bo] = [join('Ada', 'far'), join('Bo', 'far')];
  harness.advance(4000);
  ada.controls = () => ({ steer: [0, 1] });
  harness.advance(100);
  expect(ada.client.state.position[1]).toBeGreaterThan(-11);
  expect(seen(ada, ada).position[1]).toBe(-11);

  until(() => seen(bo, ada).position[1] > -5);
  const path = [];
  harness.everyFrame(() => path.push(seen(bo, ada).position[1]), FRAMES_PER_SECOND);
  harness.advance(1000);
  // At 10 m/s a frame is a third of a metre, and a snapshot half a metre.
  const strides = path.slice(1).map((z, frame) => z - path[frame]);
  expect(Math.min(...strides)).toBeGreaterThan(0.25);
  expect(Math.max(...strides)).toBeLessThan(0.42);
});

test('a new round puts a rival on their pad without drawing them on the way there', () => {
  const { harness, join, until } = arena({ roundSeconds: 4, hasDrones: false });
  const [ada, bo] = [join('Ada', 'wifi'), join('Bo', 'wifi')];
  ada.controls = () => ({ steer: [0, 1] });
  until(() => round(bo)?.isOver);
  const path = [];
  harness.everyFrame(() => path.push(seen(bo, ada).position[1]), FRAMES_PER_SECOND);
  until(() => path.at(-1) === -11);
  expect(path.filter((z) => z > -11 && z < 13)).toEqual([]);
});

test('a second room opens when the first is full, and drones race whoever is alone', () => {
  const { harness, join, until } = arena();
  const players = Array.from({ length: MAX_PLAYERS + 1 }, () => join(''));
  harness.advance(500);
  const [first] = players;
  const last = players.at(-1);
  expect(last.client.room).not.toBe(first.client.room);
  expect(names(first)).toEqual(['Aqua', 'Rose', 'Lime', 'Violet']);
  expect(names(last)).toEqual(['Aqua', 'Bolt', 'Nut']);
  until(() => pilot(last, 'Bolt').score > 0);

  join('Bo');
  harness.advance(500);
  expect(pilots(last)).toMatchObject([
    { name: 'Aqua', seat: 0, score: 0 },
    { name: 'Bo', seat: 1, score: 0 },
  ]);
  expect(last.client.entities.craft.size).toBe(2);
  expect(last.client.predicted.countdownSteps).toBeGreaterThan(0);
});

test('friends who name a room have it to themselves, and a seat is free again after the hold', () => {
  const { harness, join } = arena();
  const [ada, bo, stranger] = [join('Ada', null, 'ours'), join('Bo', null, 'ours'), join('Cy')];
  harness.advance(500);
  expect(names(ada)).toEqual(['Ada', 'Bo']);
  expect(names(stranger)).toEqual(['Cy', 'Bolt', 'Nut']);
  stranger.client.leave();

  ada.line.isDown = true;
  ada.line.cut();
  harness.advance(44_000);
  expect(names(bo)).toEqual(['Ada', 'Bo']);
  harness.advance(2000);
  expect(names(bo)).toEqual(['Bo', 'Bolt', 'Nut']);
  expect(pilots(bo).map(({ seat }) => seat)).toEqual([1, 0, 2]);
});

test('a dash spills the gems of a rival, but not while they are away', () => {
  const { harness, join, until } = arena({ hasDrones: false });
  const [ada, bo] = [join('Ada'), join('Bo')];
  const bumps = [];
  ada.client.onEvent('bump', (bump) => bumps.push(bump));
  chaseGems(bo);
  until(() => pilot(bo, 'Bo')?.score > 3);
  bo.controls = () => ({});
  harness.advance(2000);
  const { playerId } = bo.client;
  const { score } = pilot(bo, 'Bo');

  bo.line.isDown = true;
  bo.line.cut();
  ada.controls = () => {
    const target = bo.client.predicted.position;
    return { steer: toward(ada, target), dash: distance(target, ada.client.predicted.position) < 5 };
  };
  until(() => ada.client.predicted.dashSteps > 0);
  harness.advance(1000);
  expect(pilot(ada, 'Bo')).toMatchObject({ isAway: true, score });
  expect(bumps).toEqual([]);

  bo.line.isDown = false;
  until(() => bumps.length > 0);
  expect(bo.client.playerId).toBe(playerId);
  expect(pilot(ada, 'Bo')).toMatchObject({ isAway: false, score: score - 3 });
  until(() => bo.client.predicted.stunSteps > 0);
});

test.each([0, 1.5, 3601, Number.NaN])('a round of %d seconds is refused', (roundSeconds) => {
  expect(() => arenaRooms({ roundSeconds })).toThrow(`from 1 to 3600, not ${roundSeconds}`);
});
