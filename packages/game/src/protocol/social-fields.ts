/** Chat, ghosts and moderation on the wire. */
import { field } from '@wingyard/net';
import { MAX_POSITION_M } from '../movement/grids.ts';
import { identifier, key } from './building-fields.ts';
import { CHAT_CODE_POINT_LIMIT } from './chat.ts';
import { NAME_CODE_POINT_LIMIT } from './names.ts';
import { SANCTION_KINDS } from './sanction.ts';

export const name = field.text({ maxLength: NAME_CODE_POINT_LIMIT });

export const socialCollections = {
  /** By identity. */
  ghosts: {
    name,
    avatar: identifier,
    position: field.vector3({ min: -MAX_POSITION_M, max: MAX_POSITION_M }),
    yaw: field.angle(),
    seenAt: field.exact(),
  },
};

export const socialRequests = {
  /** A request, so that a refusal can say why. What is said goes out as the library's chat. */
  say: { ask: { text: field.text({ maxLength: CHAT_CODE_POINT_LIMIT }) }, reply: {} },
  kick: { ask: { key, player: field.integer({ max: 2 ** 32 - 1 }) }, reply: {} },
  /** For a player who is here, or a ghost. */
  sanction: { ask: { key, kind: field.choice(SANCTION_KINDS), identity: identifier, on: field.boolean() }, reply: {} },
};
