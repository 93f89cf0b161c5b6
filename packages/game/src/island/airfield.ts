/** The airfield, in metres from the spawn point like the village. Nothing solid stands in line with a plane. */
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { AIRSTRIP } from './landform.ts';
import { BRIGHT, FACING, lay, line, PLASTER, put, type Spot } from './village-plan.ts';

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
  const stands = line(5, [10, 0], put('taxiway', 99, HANGAR.z, { scale: [1, 1, 1.25] }));
  const apronEdgeZ = LANES_Z[2] + 5;
  const linkScale: Vec3 = [1.5, 1, (runwayEdgeZ - apronEdgeZ) / 16];
  const links = line(2, [65, 0], put('taxiway', 71.5, (apronEdgeZ + runwayEdgeZ) / 2, { scale: linkScale }));
  return [...lanes, ...stands, ...links];
}

/** The tower and a café, on a lawn beside the hangar. */
function clubhouse(): Spot[] {
  return [
    put('control-tower', 87, -11),
    put('path', 87, -5.5, { scale: [1, 1, 1.75] }),
    put('house-shop', 72, -14, { tint: PLASTER.cream }),
    put('paving', 72, -6.5, { scale: [1.25, 1, 1.125] }),
    ...[69, 75].flatMap((x) => [put('parasol', x, -5.5, { tint: BRIGHT.yellow }), put('table', x, -5.5)]),
    ...line(2, [4, 0], put('hedge', 79.5, -3)),
    put('hedge', 91, -3),
    put('flag', 81, -7, { tint: BRIGHT.blue }),
    put('tree-round', 80, -16, { scale: 1.25 }),
    put('tree-palm', 64.5, -9, { scale: 1.25 }),
  ];
}

function stores(): Spot[] {
  const drums = [BRIGHT.red, BRIGHT.red, BRIGHT.yellow];
  return [
    ...drums.map((tint, index) => put('barrel', 95.25, -5 - 1.25 * index, { tint, scale: 1.25 })),
    put('crate', 124, -6, { scale: 1.5, yaw: 0.25 }),
    put('crate', 124, -6, { y: 1.5, yaw: -0.25 }),
    put('crate', 126, -7.5),
    ...line(2, [7, 0], put('tent', 130, -17, { tint: BRIGHT.red, scale: 1.75 })),
    ...line(5, [4, 0], put('fence-rail', 125, -21.5)),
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
    hangar: [put('hangar', HANGAR.x, HANGAR.z)],
    clubhouse: clubhouse(),
    stores: stores(),
    windsock: [put('windsock', nearX + 30, z + 18, { yaw: -left, scale: 1.5 })],
  });
  const lights = lay(spawn, { 'runway-light': runwayLights(nearX, z) });
  return [...solid, ...lights.map((light): WorldObject => ({ ...light, collision: 'none' }))];
}
