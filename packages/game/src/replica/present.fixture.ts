/** Two players and a vehicle that one of them drives, and traces of what is drawn. */
import { seededRandom } from '@wingyard/net/testing';
import { distance } from '../world/world.fixture.ts';
import { thing, vehicleOf, yardScene } from '../world/yard.fixture.ts';

export const FLYING = { y: 100, airborne: true, airspeed: 56, velocity: [0, 0, 56], calmSteps: 0 };
export const DRIVING = { velocity: [0, 0, 28], calmSteps: 0 };
export const atSpeed = (kind) => (kind === 'car' ? DRIVING : FLYING);

/** A driver whose own view is not looked at costs much less this way. */
export const UNWATCHED = { predicts: false, framesPerSecond: 30 };

/** Ada drives at full throttle, and Bo is her passenger or has a vehicle of his own, 20 m to her side. */
export async function pairAtSpeed(kind, link, options = {}) {
  const { rides = false, seed = 1, more = [], driver = UNWATCHED, ...boOptions } = options;
  const pads = rides ? [thing(kind, [-6, 0])] : [thing(kind, [-6, 0]), thing(kind, [7, 0])];
  const scene = await yardScene([...pads, ...more], { seed });
  const [ada, bo] = await Promise.all([
    scene.enter('Ada', { link, ...driver }),
    scene.enter('Bo', { link, ...boOptions }),
  ]);
  const vehicles = [...ada.view.vehicles.values()];
  for (const [player, vehicle] of [
    [ada, vehicles.find(({ position }) => position[0] < 0)],
    [bo, vehicles.find(({ position }) => rides || position[0] > 0)],
  ]) {
    await scene.board(player, vehicle);
    while (!player.view.me.vehicle) scene.advance(0.1);
  }
  ada.controls = { forward: 1 };
  bo.controls = { forward: 1 };
  scene.advance(0.5);
  scene.carry(ada, [0, 0], atSpeed(kind));
  if (!rides) scene.carry(bo, [20, atSpeed(kind).velocity[2] * 0.3], atSpeed(kind));
  scene.advance(1);
  return { scene, ada, bo, seen: bo.view.vehicles.get(vehicleOf(ada).id) };
}

/** Keys: left, right or neither, and another choice every 1 to 2 s. */
export function weave(player, seed = 1) {
  const random = seededRandom(seed);
  let stepsLeft = 0;
  let right = 0;
  player.steer = () => {
    if (stepsLeft-- <= 0) {
      stepsLeft = 60 * (1 + random());
      right = [-1, 0, 1].filter((choice) => choice !== right)[Math.floor(random() * 2)];
    }
    return { forward: 1, right };
  };
}

/** The vehicle's drawn position in each of the player's frames from now on. */
export function trace(player, vehicle) {
  const positions = [];
  player.onFrame = () => positions.push([...vehicle.position]);
  return positions;
}

export function derivative(vectors, perSecond = 60) {
  return vectors.slice(1).map((vector, index) => vector.map((part, axis) => (part - vectors[index][axis]) * perSecond));
}

export const sizes = (vectors) => vectors.map((vector) => Math.hypot(...vector));
export const jerks = (positions) => sizes(derivative(derivative(derivative(positions))));
export const rootMeanSquare = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);

/** The speed along z in each frame: its least, its most, and its largest change from one frame to the next. */
export function speedsAlong(positions, perSecond = 60) {
  const speeds = derivative(positions, perSecond).map((velocity) => velocity[2]);
  const changes = speeds.slice(1).map((speed, index) => Math.abs(speed - speeds[index]));
  return { least: Math.min(...speeds), most: Math.max(...speeds), jolt: Math.max(...changes) };
}

/** How far ahead of plain interpolation it is drawn. */
export const leadOf = (vehicle) => distance(vehicle.position, vehicle.interpolatedPosition);
