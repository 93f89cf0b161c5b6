/** A small game for the library's own tests: dots that slide along, on one virtual clock. */
import { defineGame, field, joinRoom, simulatedRoom } from '../index.ts';
import { Harness } from '../testing.ts';

export const SPEED = 6;

const position = field.vector3({ min: -5000, max: 5000 });

export const arena = defineGame({
  name: 'arena',
  profile: { name: field.text({ maxLength: 20 }) },
  input: { push: field.number({ min: -1, max: 1 }), jump: field.press() },
  state: { position, jumps: field.integer({ max: 1000 }), teleports: field.teleports() },
  entities: {
    dot: {
      viewRadius: 150,
      fullRateRadius: 60,
      fields: {
        position,
        facing: field.quaternion(),
        speed: field.nearOnly(field.number({ min: 0, max: 100 })),
        whisper: field.nearOnly(field.text({ maxLength: 20 })),
        label: field.text({ maxLength: 40 }),
        scale: field.rare(field.number({ min: 0, max: 4 })),
        teleports: field.teleports(),
      },
    },
    plane: { viewRadius: 600, fullRateRadius: 60, fields: { position } },
    score: { fields: { points: field.integer({ max: 1000 }) } },
  },
  collections: { things: { size: field.exact(), note: field.bytes({ maxLength: 2 ** 24 }) } },
  events: { news: { number: field.integer({ max: 1e6 }), padding: field.bytes({ maxLength: 1e6 }) } },
  requests: {
    add: {
      ask: { amount: field.integer({ max: 100 }), padding: field.bytes({ maxLength: 1e6 }) },
      reply: { total: field.integer({ max: 1e6 }) },
    },
  },
});

export function move(state, input) {
  const [x, y, z] = state.position;
  return { ...state, position: [x + (input.push * SPEED) / 60, y, z], jumps: state.jumps + (input.jump ? 1 : 0) };
}

function arenaRules(room, scene) {
  scene.room = room;
  scene.rooms.push(room);
  const note = (what) => (player) => scene.log.push(`${what} ${player.profile.name}`);
  return {
    join(player) {
      player.focus = room.spawn('dot', { label: player.profile.name });
      note('join')(player);
    },
    move(state, input, step, player) {
      scene.applied.push({ step: step.number, name: player.profile.name, ...input });
      return move(state, input);
    },
    step() {
      for (const { focus, state } of room.players.values()) {
        Object.assign(focus.state, { position: state.position, teleports: state.teleports });
      }
      scene.onStep(room);
    },
    drop: note('drop'),
    resume: note('resume'),
    leave(player) {
      player.focus.remove();
      note('leave')(player);
    },
    chat: (player, text) => room.say(text, { from: player }),
    requests: {
      add(_, { amount }) {
        scene.total += amount;
        return { total: scene.total };
      },
    },
    dispose: () => scene.log.push('dispose'),
  };
}

/** `rules` replaces some of the arena's rules; `room` and `host` are further options for those. */
export function arenaScene({ seed = 1, rules = () => ({}), room = {}, host = {} } = {}) {
  const scene = { room: null, rooms: [], log: [], applied: [], total: 0, onStep: () => {} };
  const create = (opened) => ({ ...arenaRules(opened, scene), ...rules(opened, scene) });
  const harness = new Harness({ seed, rooms: [simulatedRoom(arena, { create, ...room })], ...host });

  /** Set the result's `input`, or its `readInput`, and `onFrame` to watch. */
  function connect(name, { link = null, framesPerSecond = 60, game = arena, ...options } = {}) {
    const connection = harness.connection(link);
    const client = joinRoom(game, { ...connection, profile: { name }, move, ...options });
    const user = { client, line: connection.line, input: {}, readInput: () => user.input, onFrame: () => {} };
    user.show = () => {
      user.hide = harness.everyFrame(() => {
        client.update((step) => user.readInput(step));
        user.onFrame();
      }, framesPerSecond);
    };
    user.show();
    return user;
  }

  return Object.assign(scene, {
    harness,
    clock: harness.clock,
    connect,
    advance: (seconds) => harness.advance(seconds * 1000),
    playerOf: (user) => scene.room.players.get(user.client.playerId),
    join(name, options) {
      const user = connect(name, options);
      harness.advance(1000);
      return user;
    },
  });
}

export function labelsSeenBy(user) {
  return [...user.client.entities.dot.values()].map((dot) => dot.latest.label).sort();
}
