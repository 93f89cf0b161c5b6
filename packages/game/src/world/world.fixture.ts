/** A world and its players on one virtual clock. */
import { simulatedRoom } from '@wingyard/net';
import { Harness, seededRandom } from '@wingyard/net/testing';
import { onTestFinished } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { NEUTRAL_CONTROLS } from '../movement/controls.ts';
import { loadPhysics } from '../physics/index.ts';
import { sandbox } from '../protocol/sandbox.ts';
import { joinWorld } from '../replica/join-world.ts';
import { hashKey } from '../site/secrets.ts';
import { Worlds } from '../site/worlds.ts';
import { memoryStore } from '../store/memory-store.ts';
import { newWorld } from '../store/new-world.ts';
import { admit, openWorld } from './world-room.ts';

export const island = generateIsland();
/** Most tests never leave it, and it opens sooner without the countryside's objects. */
const village = {
  ...island,
  objects: island.objects.filter(({ position }) => distance(position, island.spawn.position) < 120),
};
// Two instances of the engine, as in real play.
const hostPhysics = await loadPhysics();
const clientPhysics = await loadPhysics();

export function distance(first, second) {
  return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

export const OWNER_KEY = 'the owner';

/** Set the result's `worlds` to restart on other data, and its `skippedMs` to move the date on. */
export async function worldScene({ seed = 1, data = village, store = memoryStore(), limits = {} } = {}) {
  await store.createWorld('main', newWorld(data));
  const scene = { store, worlds: null, errors: [], room: null, harness: null, enter, advance, settle, authorityOf };
  const create = (room) => {
    scene.room = room;
    return openWorld(room, { worlds: scene.worlds, loadPhysics: async () => hostPhysics });
  };
  const harness = new Harness({
    seed,
    rooms: [simulatedRoom(sandbox, { create, admit: ({ room, profile }) => admit(scene.worlds, room, profile) })],
  });
  const { clock } = harness;
  const onError = (error) => scene.errors.push(error);
  const timeAndChance = { clock, now: () => clock.now() + scene.skippedMs, random: seededRandom(seed) };
  scene.harness = harness;
  scene.skippedMs = 0;
  const stretch = async (password, salt) => hashKey(password + salt);
  const openWorlds = () => new Worlds({ store, limits, ownerToken: OWNER_KEY, onError, stretch, ...timeAndChance });
  scene.worlds = openWorlds();
  scene.restart = async () => {
    harness.restartHost();
    await scene.worlds.close();
    scene.worlds = openWorlds();
    await harness.advanceAsync(3000);
  };
  onTestFinished(() => harness.host.close());

  /** Lets time pass until a request has its answer. */
  async function settle(request) {
    let isSettled = false;
    const watched = request.finally(() => (isSettled = true));
    watched.catch(() => {});
    for (let waitedMs = 0; !isSettled && waitedMs < 60_000; waitedMs += 50) await harness.advanceAsync(50);
    return isSettled ? watched : Promise.reject(new Error('No answer came.'));
  }

  function advance(seconds) {
    harness.advance(seconds * 1000);
  }

  function authorityOf(player) {
    return scene.room.players.get(player.view.me.id).state.walker;
  }

  /** Set the result's `controls`, or its `steer` to a function that gives them, and `onFrame` to watch. */
  async function enter(name, options = {}) {
    const { link = 'wifi', framesPerSecond = 60, predicts = true, world = 'main', token, key = '' } = options;
    const connection = harness.connection(link);
    const profile = {
      name,
      avatar: 'fox',
      pass: options.pass,
      secret: options.secret ?? `secret of ${name.slice(0, 20)}`,
    };
    const physics = predicts ? clientPhysics : undefined;
    const view = joinWorld({ ...connection, world, profile, token, physics, key: () => key });
    const player = { view, line: connection.line, controls: {}, steer: () => player.controls, onFrame: () => {} };
    player.show = () => {
      player.hide = harness.everyFrame(() => {
        view.update(player.isBuilding ? null : () => ({ ...NEUTRAL_CONTROLS, ...player.steer() }));
        player.onFrame();
      }, framesPerSecond);
    };
    player.show();
    onTestFinished(() => view.leave());
    await harness.advanceAsync(1500);
    return player;
  }

  return scene;
}
