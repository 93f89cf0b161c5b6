/** A world's stored data on the wire, and the requests that change it. */
import { type Field, field, type Values } from '@wingyard/net';
import { MAX_COLLISION_MESH_BYTES } from '../kit/collision-mesh.ts';
import type { Vec3 } from '../math/vector.ts';
import { COLLISION_LIMITS } from '../physics/collision.ts';
import { ASSET_KINDS, ASSET_NAME_LIMIT, FACINGS, MAX_LISTED_CLIPS, MODEL_FORMATS } from './asset.ts';
import { CHAT_MODES, MAX_PHRASES, PHRASE_LIMIT } from './chat.ts';
import { MAX_EDIT_OBJECTS } from './edit.ts';
import { MAX_KEY_LENGTH, ROLES } from './roles.ts';
import { COLLISION_MODES, type WorldObject } from './world-object.ts';

const MAX_TERRAIN_BYTES = 16 * 1024 * 1024;
/** The limit on a client's message is the one that binds. */
const MAX_EDIT_CHARACTERS = 1_000_000;

export const identifier = field.text({ maxLength: 80 });
export const tint = field.optional(field.text({ maxLength: '#rrggbb'.length }));
export const key = field.text({ maxLength: MAX_KEY_LENGTH });
/** What prediction collides with travels with every bit, so that both sides build the same shapes. */
const exactVector = field.list(field.exact(), { maxLength: 3 }) as Field<number[]> as Field<Vec3>;
const count = field.integer({ max: 2 ** 32 - 1 });
const label = field.text({ maxLength: ASSET_NAME_LIMIT });
/** Stored with the edit, so that it can be sent again to whichever server has the world next. */
const requestId = field.text({ maxLength: 32 });
const receipt = {
  edit: field.optional(count),
  ids: field.list(identifier, { maxLength: MAX_EDIT_OBJECTS }),
  skipped: count,
};

/** Changes are applied in this order, so an object's upload is always there before it. */
export const buildingCollections = {
  terrain: { encoded: field.bytes({ maxLength: MAX_TERRAIN_BYTES }) },
  spawn: { position: exactVector, yaw: field.exact() },
  settings: {
    everyoneBuilds: field.boolean(),
    chat: field.choice(CHAT_MODES),
    phrases: field.list(field.text({ maxLength: PHRASE_LIMIT }), { maxLength: MAX_PHRASES }),
    voice: field.boolean(),
  },
  /** By asset id. */
  assets: {
    file: identifier,
    name: label,
    kind: field.choice(ASSET_KINDS),
    facing: field.choice(FACINGS),
    format: field.choice(MODEL_FORMATS),
    bytes: count,
    triangles: count,
    min: exactVector,
    size: exactVector,
    animations: field.list(label, { maxLength: MAX_LISTED_CLIPS }),
    fit: field.record({ offset: exactVector, yaw: field.exact(), scale: field.exact() }),
    collisionMesh: field.bytes({ maxLength: MAX_COLLISION_MESH_BYTES }),
  },
  /** By object id. `body` is its index in the collision, which must be the same for everyone. */
  objects: {
    asset: identifier,
    body: field.integer({ max: COLLISION_LIMITS.bodies - 1 }),
    position: exactVector,
    rotation: exactVector,
    scale: exactVector,
    tint,
    collision: field.choice(COLLISION_MODES),
  },
};

/** Each carries its key, as an HTTP request does. An edit travels as JSON, so that both are parsed by the same code. */
export const buildingRequests = {
  role: { ask: { key }, reply: { role: field.choice(ROLES) } },
  edit: { ask: { key, requestId, json: field.text({ maxLength: MAX_EDIT_CHARACTERS }) }, reply: receipt },
  undo: { ask: { key, requestId, edit: count }, reply: receipt },
  resetProps: { ask: { key }, reply: {} },
};

export type WireObject = Values<typeof buildingCollections.objects>;

export function objectToWire(object: WorldObject, body: number): WireObject {
  return { ...object, body, tint: object.tint ?? null, collision: object.collision ?? 'mesh' };
}

export function objectFromWire(id: string, { body: _, tint, collision, ...placement }: WireObject): WorldObject {
  return { id, ...placement, ...(tint && { tint }), ...(collision !== 'mesh' && { collision }) };
}
