/** A trace as a Wingyard game, written as any user of the library would write it. */
import {
  defineGame,
  type Entity,
  type EntityStateOf,
  field,
  type Player,
  type Room,
  simulatedRoom,
} from '@wingyard/net';
import { ANIMATION, isVehicle, PITCH, ROLL, rangeOf, STRIDE, TICK_HZ, type Trace, X, Y, YAW, Z } from './trace.ts';

/** Keeps a range from being empty when nothing moves along an axis. */
const MARGIN_M = 1;

export type TraceGame = ReturnType<typeof traceGame>;
export type WalkerState = EntityStateOf<TraceGame, 'walker'>;
export type VehicleState = EntityStateOf<TraceGame, 'vehicle'>;

export function traceGame(trace: Trace) {
  const [x, y, z] = [rangeOf(trace, X), rangeOf(trace, Y), rangeOf(trace, Z)];
  const position = field.vector3({
    min: [x.min, y.min, z.min],
    max: [x.max + MARGIN_M, y.max + MARGIN_M, z.max + MARGIN_M],
  });
  const animation = field.integer({ max: Math.max(1, rangeOf(trace, ANIMATION).max) });
  const walker = { position, yaw: field.angle(), animation };
  const vehicle = { ...walker, pitch: field.angle(), roll: field.angle() };
  const viewRadius = trace.radius ?? Number.POSITIVE_INFINITY;
  return defineGame({
    name: 'trace',
    profile: { entity: field.integer({ max: trace.entityCount }) },
    entities: { walker: { fields: walker, viewRadius }, vehicle: { fields: vehicle, viewRadius } },
  });
}

/** A room that plays one frame a step. `entityIds` is filled as it opens: the id on the wire of each entity. */
export function traceRoom(game: TraceGame, trace: Trace) {
  const entityIds: number[] = [];
  const create = (room: Room<TraceGame>) => {
    const entities = Array.from({ length: trace.entityCount }, (_, entity) =>
      room.spawn(isVehicle(entity) ? 'vehicle' : 'walker'),
    );
    for (const { id } of entities) entityIds.push(id);
    return {
      join(player: Player<TraceGame>) {
        player.focus = entities[player.profile.entity] ?? null;
      },
      step: () => showFrame(entities, trace.frames[room.step - 1] as Float64Array),
    };
  };
  const options = { stepHz: TICK_HZ, sendHz: TICK_HZ, hysteresis: 0, maxPlayers: trace.entityCount, create };
  return { type: simulatedRoom(game, options), entityIds };
}

function showFrame(entities: Entity<WalkerState>[], frame: Float64Array): void {
  for (let entity = 0; entity < entities.length; entity++) {
    const { state } = entities[entity] as Entity<VehicleState>;
    const at = entity * STRIDE;
    state.position[0] = frame[at + X] as number;
    state.position[1] = frame[at + Y] as number;
    state.position[2] = frame[at + Z] as number;
    state.yaw = frame[at + YAW] as number;
    state.animation = frame[at + ANIMATION] as number;
    if (!isVehicle(entity)) continue;
    state.pitch = frame[at + PITCH] as number;
    state.roll = frame[at + ROLL] as number;
  }
}
