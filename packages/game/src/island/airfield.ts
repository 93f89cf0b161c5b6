/** The airfield, in metres from the spawn point like the village. Nothing solid stands in line with a plane. */
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { AIRSTRIP } from './landform.ts';
import { BRIGHT, FACING, lay, line, put, type Spot } from './village-plan.ts';

const { left } = FACING;
const RUNWAY_SIZE_M: Vec3 = [24, 1, 280];
/** From the runway's near end to the plane. */
const LINE_UP_M = 8;
const LIGHTS_A_SIDE = 11;
/** The middles of the apron's three lanes along the runway. The first continues the lane from the village. */
const LANES_Z = [3, 13, 23] as const;
const HANGAR = { x: 109, z: -12 };

function apron(runwayEdgeZ: number): Spot[] {
  const lanes = LANES_Z.flatMap((z) => line(5, [16, 0], put('taxiway', 72, z, { yaw: left })));
  const stands = line(8, [10, 0], put('taxiway', 69, HANGAR.z, { scale: [1, 1, 1.25] }));
  const apronEdgeZ = LANES_Z[2] + 5;
  const linkScale: Vec3 = [1.5, 1, (runwayEdgeZ - apronEdgeZ) / 16];
  const links = line(2, [65, 0], put('taxiway', 71.5, (apronEdgeZ + runwayEdgeZ) / 2, { scale: linkScale }));
  return [...lanes, ...stands, ...links];
}

function buildings(): Spot[] {
  return [
    put('hangar', HANGAR.x, HANGAR.z),
    put('control-tower', 79, -13),
    put('flag', 73, -8, { tint: BRIGHT.blue }),
    put('tent', 86, -16, { tint: BRIGHT.yellow, scale: 1.5 }),
    ...[BRIGHT.red, BRIGHT.red, BRIGHT.yellow].map((tint, index) =>
      put('barrel', 94, -6 - 1.25 * index, { tint, scale: 1.25 }),
    ),
    put('crate', 124, -6, { scale: 1.5, yaw: 0.25 }),
    put('crate', 124, -6, { y: 1.5, yaw: -0.25 }),
    put('crate', 126, -7.5),
    put('parasol', 69, -15, { tint: BRIGHT.red }),
    put('bench', 69, -14.5),
  ];
}

/** Green at the ends, and amber between. They are small, and a wheel passes through them. */
function runwayLights(nearX: number, centreZ: number): Spot[] {
  const stepM = RUNWAY_SIZE_M[2] / (LIGHTS_A_SIDE - 1);
  const asideM = RUNWAY_SIZE_M[0] / 2 + 1;
  const side = (z: number) => line(LIGHTS_A_SIDE, [stepM, 0], put('lamp-garden', nearX, z, { scale: [1, 0.5, 1] }));
  return [...side(centreZ - asideM), ...side(centreZ + asideM)].map((spot) => {
    const isAtEnd = spot.x === nearX || spot.x === nearX + RUNWAY_SIZE_M[2];
    return { ...spot, tint: isAtEnd ? BRIGHT.teal : BRIGHT.yellow };
  });
}

export function airfield(spawn: Readonly<Vec3>): WorldObject[] {
  const [x, z] = [AIRSTRIP.x - spawn[0], AIRSTRIP.z - spawn[2]];
  const nearX = x - RUNWAY_SIZE_M[2] / 2;
  const solid = lay(spawn, {
    plane: [
      put('plane', nearX + LINE_UP_M, z, { yaw: left, tint: BRIGHT.yellow }),
      put('plane', 78, LANES_Z[2], { yaw: left, tint: BRIGHT.red }),
      put('plane', 94, LANES_Z[1], { yaw: left, tint: BRIGHT.teal }),
    ],
    runway: [put('runway', x, z, { yaw: left, scale: RUNWAY_SIZE_M })],
    apron: apron(z - RUNWAY_SIZE_M[0] / 2),
    airfield: [...buildings(), put('windsock', nearX + 30, z + 18, { yaw: -left, scale: 1.5 })],
  });
  const lights = lay(spawn, { 'runway-light': runwayLights(nearX, z) });
  return [...solid, ...lights.map((light): WorldObject => ({ ...light, collision: 'none' }))];
}
