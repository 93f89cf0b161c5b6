/** The village round the spawn point. Its square and streets are here, and its other parts have a file each. */
import type { Vec3 } from '../math/vector.ts';
import type { WorldObject } from '../protocol/world-object.ts';
import { cones, crateStack, pitch } from './village-games.ts';
import { flowerBeds, green, promenade, trees } from './village-greenery.ts';
import { homesteads, townHouses } from './village-houses.ts';
import { BRIGHT, bothSides, FACING, lay, line, plot, put, type Spot } from './village-plan.ts';
import { lookout, terrace } from './village-play.ts';

const { left, back, right } = FACING;
/** The heading of the footpath from the square's corner to the plane on the runway. */
const TO_THE_PLANE = 0.95;

/** 32 m wide, from 12 m behind the spawn point to 16 m ahead of it. */
function square(): Spot[] {
  const flanks = [-4, 4].flatMap((z) => bothSides(put('paving', 12, z)));
  return [
    put('plaza', 0, 0),
    ...flanks,
    ...line(4, [8, 0], put('paving', -12, 12)),
    ...line(4, [8, 0], put('paving', -12, -10, { scale: [1, 1, 0.5] })),
  ];
}

function cafeTable(tint: string): Spot[] {
  return [
    put('parasol', 0, 0, { tint }),
    put('table', 0, 0),
    put('bench', 0, -1.1),
    put('bench', 0, 1.1, { yaw: back }),
  ];
}

function stall(tint: string): Spot[] {
  return [
    put('stall', 0, 0, { tint }),
    put('barrel', 2, 0.4, { scale: 0.875 }),
    put('crate', -2, 0.3, { yaw: 0.25, scale: 0.625 }),
  ];
}

function market(): Spot[] {
  return [
    put('stall', 13.5, 14.625, { yaw: back, tint: BRIGHT.teal }),
    put('crate', 11.25, 15, { yaw: 0.25, scale: 0.625 }),
    ...plot(14.25, -4.5, right, stall(BRIGHT.yellow)),
    put('barrel', 7.5, 16.75),
    ...plot(-14, 4.5, left, stall(BRIGHT.red)),
    ...plot(-12, -8, 0.5, cafeTable(BRIGHT.teal)),
    ...plot(10.5, -8.5, -0.5, cafeTable(BRIGHT.red)),
    put('fountain', -8.5, 9, { scale: 1.125, tint: '#fffaf0' }),
    put('bench', -12.5, 11.5, { yaw: left + 0.5 }),
    put('bench', -9, 14, { yaw: back }),
  ];
}

function mainStreet(): Spot[] {
  const pavement = (x: number, z: number, count: number) =>
    line(count, [0, 8], put('paving', x, z, { scale: [0.5, 1, 1] }));
  return [
    put('road-zebra', 0, 20),
    put('road', 0, 26, { scale: [1, 1, 0.5] }),
    put('road-junction', 0, 32, { yaw: back }),
    ...line(5, [0, 8], put('road', 0, 40)),
    ...pavement(6, 20, 7),
    put('paving', -6, 22, { scale: [0.5, 1, 1.5] }),
    ...pavement(-6, 40, 4),
  ];
}

/** The loop of road round the island comes back along it. */
function eastRoad(): Spot[] {
  return [
    ...line(6, [-8, 0], put('road', -8, 32, { yaw: left })),
    put('road', -54, 32, { yaw: left, scale: [1, 1, 0.5] }),
  ];
}

function airfieldLane(): Spot[] {
  return [
    ...line(6, [8, 0], put('road', 20, 3, { yaw: left })),
    put('sign', 17, 8, { tint: BRIGHT.blue, yaw: back }),
    put('ramp-stunt', 54, 3, { yaw: left }),
  ];
}

function footpaths(): Spot[] {
  return [
    ...plot(0, 0, TO_THE_PLANE, line(10, [0, 4], put('path', 0, 22.5))),
    ...plot(0, 0, TO_THE_PLANE, [put('path', 0, 61.75, { scale: [1, 1, 0.625] })]),
    ...line(4, [-4, 0], put('path', -18, -1, { yaw: right })),
  ];
}

function streetFurniture(): Spot[] {
  const lamps = [15.2, 38, 54, 70].flatMap((z) => bothSides(put('lamp-street', 4.9, z)));
  return [
    ...lamps,
    ...bothSides(put('lamp-street', 15.2, -11.2)),
    ...line(3, [-16, 0], put('lamp-street', -18, 27.2)),
    ...line(2, [14, 0], put('lamp-street', 28, 7.8)),
    put('bunting', 0, 16.4),
    put('bunting', 0, 45.4, { yaw: back }),
    ...bothSides(put('flag', 5.2, 75, { tint: BRIGHT.blue })),
  ];
}

function cars(): Spot[] {
  return [
    // Where a narrow screen shows it, facing up the main street.
    put('car', -3.125, 13, { tint: BRIGHT.red }),
    // Facing the lane to the airfield, and the jump on it.
    put('car', 12, 3, { yaw: left, tint: BRIGHT.blue }),
  ];
}

export function village(spawn: Readonly<Vec3>): WorldObject[] {
  return lay(spawn, {
    car: cars(),
    square: square(),
    market: market(),
    'main-street': mainStreet(),
    'east-road': eastRoad(),
    'airfield-lane': airfieldLane(),
    footpath: footpaths(),
    'street-furniture': streetFurniture(),
    'town-house': townHouses(),
    homestead: homesteads(),
    'village-tree': trees(),
    'flower-bed': flowerBeds(),
    promenade: promenade(),
    green: green(),
    pitch: pitch(),
    'crate-stack': crateStack(),
    cone: cones(),
    terrace: terrace(),
    lookout: lookout(),
  });
}
