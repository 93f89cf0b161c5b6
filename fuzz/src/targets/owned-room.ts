/** An owned room whose players claim, possess, spawn and remove bodies, on a link with or without a second channel. */
import {
  type BodyState,
  defineGame,
  field,
  type INetworkInputDriven,
  joinOwnedRoom,
  type OwnedClient,
  type OwnedRoom,
  ownedRoom,
  RigidBodyCorrection,
} from '@wingyard/net';
import type { Dice } from '../dice.ts';
import { insist } from '../target.ts';
import { type Actor, type Connection, type Play, type Stage, TICK_MS } from '../wire/play.ts';
import { roomTarget } from '../wire/room-target.ts';

const SCENE = ['car', 'crate'];
/** How the library tells a game that it has turned down an owner's state or a host's scene, or met a host's limit. */
const REFUSALS =
  /is out of range, or not shaped like the one here|its state lacks|The room's scene has no entity|bytes, and the limit is \d+$/;

const yard = defineGame({
  name: 'yard',
  entities: { ball: { fields: { position: field.vector3({ min: -100, max: 100 }) } } },
});

type Yard = typeof yard;

function ballIn(state: BodyState, dice: Dice): RigidBodyCorrection & INetworkInputDriven {
  const set = (changes: Partial<BodyState>) => {
    insist(Object.values(changes).flat().every(Number.isFinite), 'A body was given a number that is not finite.');
    Object.assign(state, changes);
  };
  const correction = new RigidBodyCorrection({
    motion: 'dynamic',
    read: () => ({ ...state, velocity: [dice.below(2) / 3, 0, 0] }),
    setPosition: (position) => set({ position }),
    setRotation: (rotation) => set({ rotation }),
    setVelocity: (velocity, angularVelocity) => set({ velocity, angularVelocity }),
    setSleeping() {},
  });
  return Object.assign(correction, {
    captureLocalInput: () => ({ throttle: dice.random(), horn: 'né', far: [2 ** 40, null] }),
    applyRemoteInput() {},
  });
}

function meddle(client: OwnedClient<Yard>, dice: Dice): void {
  const entity = dice.pick([...client.entities.values()]);
  const deeds = [
    () => entity?.claim(),
    () => entity?.possess(),
    () => entity?.release(),
    () => entity?.snap(),
    () => entity?.kind && entity.remove(),
    () => entity?.kind && entity.remove(),
    () => client.spawn('ball', { position: [1, 2, 3] }),
    () => client.setHidden(dice.chance(0.2)),
  ];
  void dice.pick(deeds)();
}

function join(connection: Connection, dice: Dice): Actor {
  const ballAt = (position: BodyState['position']) =>
    ballIn(
      { position, rotation: [0, 0, 0, 1], velocity: [0, 0, 0], angularVelocity: [0, 0, 0], sleeping: false },
      dice,
    );
  const client = joinOwnedRoom(yard, {
    ...connection,
    room: 'yard',
    spawners: { ball: ({ position }) => ballAt(position) },
    onError: (error) => REFUSALS.test(String(error)) || connection.onError(error),
  });
  for (const id of SCENE) client.register(id, ballAt([0, 0.5, 0]));
  return {
    get isClosed() {
      return client.status === 'closed';
    },
    act() {
      if (dice.chance(0.3)) meddle(client, dice);
      client.update(TICK_MS);
    },
    leave: () => client.leave(),
  };
}

function openPlay({ dice }: Stage): Play {
  const create = (room: OwnedRoom<Yard>) => ({
    join: (player: Parameters<typeof room.spawnCharacter>[0]) => void room.spawnCharacter(player, 'ball'),
  });
  return {
    room: ownedRoom(yard, {
      scene: SCENE,
      sendHz: 1000 / TICK_MS,
      maxEntities: SCENE.length + 2,
      maxPlayers: 32,
      create,
    }),
    hasUnreliable: dice.chance(0.5),
    join: (connection) => join(connection, dice),
  };
}

export const atHost = roomTarget('host', openPlay);
export const atClient = roomTarget('client', openPlay);
