/** A world and its players on one virtual clock. */
import { simulatedRoom } from '@wingyard/net';
import { Harness } from '@wingyard/net/testing';
import { onTestFinished } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { NEUTRAL_CONTROLS } from '../movement/controls.ts';
import { loadPhysics } from '../physics/index.ts';
import { sandbox } from '../protocol/sandbox.ts';
import { joinWorld } from '../replica/join-world.ts';
import { memoryStore } from './memory-store.ts';
import { openWorld } from './world-room.ts';

export const island = generateIsland();
// Two instances of the engine, as in real play.
const hostPhysics = await loadPhysics();
const clientPhysics = await loadPhysics();

export function distance(first, second) {
  return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

export async function worldScene({ seed = 1, data = island } = {}) {
  const store = memoryStore();
  await store.createWorld('main', data);
  const scene = { store, room: null, harness: null, enter, advance, authorityOf };
  const create = (room) => {
    scene.room = room;
    return openWorld(room, { store: scene.store, loadPhysics: async () => hostPhysics });
  };
  const harness = new Harness({ seed, rooms: [simulatedRoom(sandbox, { create })] });
  scene.harness = harness;
  onTestFinished(() => harness.host.close());

  function advance(seconds) {
    harness.advance(seconds * 1000);
  }

  function authorityOf(player) {
    return scene.room.players.get(player.view.me.id).state.walker;
  }

  /** Set the result's `controls`, or its `steer` to a function that gives them, and `onFrame` to watch. */
  async function enter(name, { link = 'wifi', framesPerSecond = 60, predicts = true, world = 'main', token } = {}) {
    const connection = harness.connection(link);
    const profile = { name, avatar: 'fox', secret: '0'.repeat(32) };
    const view = joinWorld({ ...connection, world, profile, token, physics: predicts ? clientPhysics : undefined });
    const player = { view, line: connection.line, controls: {}, steer: () => player.controls, onFrame: () => {} };
    player.show = () => {
      player.hide = harness.everyFrame(() => {
        view.update(() => ({ ...NEUTRAL_CONTROLS, ...player.steer() }));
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
