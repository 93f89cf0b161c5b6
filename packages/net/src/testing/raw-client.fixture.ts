/** A client that speaks the protocol by hand, and so can break it. */
import { Schema } from '../schema.ts';
import { Channel } from '../session/channel.ts';
import { decodeBye, encodeHello } from '../session/messages.ts';
import { encodeBatch } from '../simulated/input-batch.ts';
import { encode } from '../wire/compound-fields.ts';
import { MessageType } from '../wire/message-type.ts';
import { arena } from './arena.fixture.ts';

export const schema = new Schema(arena);

export function helloFrom(name, changes = {}) {
  return encodeHello({
    game: 'arena',
    gameVersion: 1,
    schemaHash: schema.hash,
    room: null,
    token: 'f'.repeat(32),
    instance: 1,
    attempt: 1,
    epoch: 0,
    revisions: [],
    profile: encode(schema.profile, { name }),
    ...changes,
  });
}

export function rawClient(scene, { answersPings = true } = {}) {
  const { connect, line } = scene.harness.connection();
  const link = connect();
  const raw = { link, line, bye: null, isClosed: false, frames: [] };
  raw.channel = new Channel(link, 2 ** 26, {
    heard: () => raw.frames.push([]),
    message(type, payload) {
      raw.frames.at(-1).push(type);
      if (type === MessageType.bye) raw.bye = decodeBye(payload);
      if (type === MessageType.ping && answersPings) raw.channel.send(MessageType.pong, new Uint8Array(0));
    },
    closed() {
      raw.isClosed = true;
    },
  });
  raw.join = (name, changes) => {
    raw.channel.send(MessageType.hello, helloFrom(name, changes));
    scene.advance(0.1);
    raw.player = [...scene.room.players.values()].find((player) => player.profile.name === name);
    return raw;
  };
  raw.sendInputs = (lastStep, inputs) => {
    const batch = { lastStep, inputs: inputs.map((input) => schema.input.round(input)), hash: null };
    raw.channel.send(MessageType.input, encodeBatch(schema.input, batch));
  };
  return raw;
}
