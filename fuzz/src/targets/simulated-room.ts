/** A simulated room with every kind of field, and entities that come, go, sleep and change tier. */
import {
  defineGame,
  type Entity,
  type EntityStateOf,
  field,
  type InputOf,
  joinRoom,
  Refusal,
  type Room,
  type RoomRules,
  type StateOf,
  simulatedRoom,
} from '@wingyard/net';
import type { Dice } from '../dice.ts';
import { insist } from '../target.ts';
import { type Actor, type Connection, ignoreOutcome, type Play, type Stage } from '../wire/play.ts';
import { roomTarget } from '../wire/room-target.ts';

const KITES = 3;
const position = field.vector3({ min: -500, max: 500 });
const word = field.text({ maxLength: 12 });
const parcel = {
  word,
  size: field.exact(),
  blob: field.bytes({ maxLength: 40 }),
  marks: field.list(field.optional(field.record({ mood: field.choice(['calm', 'glad', 'cross']) })), { maxLength: 4 }),
};

const meadow = defineGame({
  name: 'meadow',
  profile: { name: word },
  input: { push: field.vector2({ min: -1, max: 1 }), look: field.angle(), jump: field.press() },
  state: { position, jumps: field.integer({ max: 9 }), teleports: field.teleports() },
  entities: {
    kite: {
      viewRadius: 100,
      fullRateRadius: 40,
      fields: {
        position,
        facing: field.quaternion(),
        speed: field.nearOnly(field.number({ min: 0, max: 9 })),
        scale: field.rare(field.number({ min: 0, max: 4 })),
        label: word,
        teleports: field.teleports(),
      },
    },
    score: { fields: { points: field.integer({ max: 1000 }), isFinal: field.boolean() } },
  },
  collections: { parcels: parcel },
  events: { posted: parcel },
  requests: { post: { ask: parcel, reply: parcel } },
});

type Meadow = typeof meadow;

function move(state: StateOf<Meadow>, { push, jump }: InputOf<Meadow>): StateOf<Meadow> {
  const [x, y, z] = state.position;
  return { ...state, position: [x + push[0] / 4, y, z + push[1] / 4], jumps: jump ? 1 : state.jumps };
}

function rulesOf(room: Room<Meadow>, dice: Dice): RoomRules<Meadow> {
  const launch = () => room.spawn('kite', { label: 'kite', position: [dice.between(-90, 90), 5, 0] });
  const kites: Entity<EntityStateOf<Meadow, 'kite'>>[] = Array.from({ length: KITES }, launch);
  room.spawn('score', { points: 7 });
  return {
    move,
    step() {
      const at = dice.below(KITES);
      const kite = kites[at] as (typeof kites)[number];
      const [x] = kite.state.position;
      kite.state.position = [x + dice.between(-6, 6), 5, 0];
      if (dice.chance(0.1)) Object.assign(kite.state, { speed: dice.below(9), teleports: dice.below(8) });
      if (!dice.chance(0.02)) return;
      kite.remove();
      kites[at] = launch();
    },
    chat: (from, text) => room.say(text, { from }),
    packet: (from, bytes) => room.sendPacket(bytes, { from, to: [dice.pick([...room.players.values()])] }),
    requests: {
      post(player, ask) {
        if (dice.chance(0.2)) throw new Refusal('The post is closed.');
        room.collections.parcels.set(`parcel ${dice.below(3)}`, ask);
        room.collections.parcels.delete(`parcel ${dice.below(3)}`);
        player.send('posted', ask);
        return ask;
      },
    },
  };
}

function join(connection: Connection, dice: Dice): Actor {
  const client = joinRoom(meadow, { ...connection, room: 'meadow', profile: { name: 'Adá' }, move });
  const readInput = (): InputOf<Meadow> => ({ push: [dice.between(-1, 1), 0], look: 1, jump: dice.chance(0.1) });
  const post = () =>
    client.request('post', { word: 'né', size: 0.1, blob: dice.bytes(3), marks: [{ mood: 'glad' }, null] });
  return {
    get isClosed() {
      return client.status === 'closed';
    },
    act() {
      client.update(readInput);
      for (const { position } of [client.state, ...[...client.entities.kite.values()].map(({ state }) => state)]) {
        insist(position.every(Number.isFinite), 'A position to draw is not finite.');
      }
      if (client.status !== 'online') return;
      if (dice.chance(0.1)) ignoreOutcome(post());
      if (dice.chance(0.05)) client.say('héllo');
      if (dice.chance(0.05)) client.sendPacket(dice.bytes(8));
    },
    leave: () => client.leave(),
  };
}

function openPlay({ dice }: Stage): Play {
  const room = simulatedRoom(meadow, { stepHz: dice.pick([20, 20, 60]), create: (opened) => rulesOf(opened, dice) });
  return { room, join: (connection) => join(connection, dice) };
}

export const atHost = roomTarget('host', openPlay);
export const atClient = roomTarget('client', openPlay);
