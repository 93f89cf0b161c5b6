/** The server's own world authority, for one world and a few guests. */
import { isWorldStart, quote, WORLD_STARTS, type WorldStore, Worlds, worldRoom } from '@wingyard/game';
import type { Physics } from '@wingyard/game/physics';
import { createHost, type Host, Refusal, simulatedRoom } from '@wingyard/net';
import { MAX_GUESTS } from '../page/hosted-world.ts';
import { desk } from './desk.ts';
import { answerCalls } from './hosted-routes.ts';

export const HOSTED_WORLD = 'main';

interface HostWorldOptions {
  store: WorldStore;
  ownerKey: string;
  /** What the world starts as, if the store has none. */
  start: string;
  loadPhysics(): Promise<Physics>;
}

export async function hostWorld({ store, ownerKey, start, loadPhysics }: HostWorldOptions): Promise<Host> {
  if (!(await store.listWorlds()).includes(HOSTED_WORLD)) {
    const starts = Object.keys(WORLD_STARTS).join(', ');
    if (!isWorldStart(start)) throw new Error(`A world can start as one of ${starts}, not ${quote(start)}.`);
    await store.createWorld(HOSTED_WORLD, WORLD_STARTS[start]());
  }
  const worlds = new Worlds({ store, ownerToken: ownerKey });
  const answer = answerCalls(worlds, HOSTED_WORLD);

  /** Guests are counted apart, so that they can never keep the host out. */
  function checkCrowd(keys: string[]): void {
    if (keys.filter((key) => key !== ownerKey).length <= MAX_GUESTS) return;
    throw new Refusal(`This world is full: a browser hosts at most ${MAX_GUESTS} guests.`);
  }

  const deskRoom = simulatedRoom(desk, {
    stepHz: 20,
    create: () => ({
      requests: { call: (_, call) => answer(call) },
      drop: (visitor) => visitor.kick('You were gone.'),
    }),
  });
  return createHost({ rooms: [worldRoom({ worlds, loadPhysics, checkCrowd }), deskRoom], maxRooms: 32 });
}
