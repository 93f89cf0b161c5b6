import { expect, onTestFinished, test } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { quaternionFromEuler } from '../math/quaternion.ts';
import { seededRandom } from '../math/random.ts';
import { NEUTRAL_CONTROLS } from '../movement/controls.ts';
import { spawnWalker, stepWalker } from '../movement/walker.ts';
import { heightAt, highestNear } from '../terrain/terrain.ts';
import { loadPhysics } from './index.ts';

const physics = await loadPhysics();
const island = generateIsland();
const random = seededRandom(1);
const within = (reach) => (2 * random() - 1) * reach;

function islandCollision() {
  const collision = physics.createCollision(island.terrain);
  for (const [body, object] of island.objects.entries()) collision.setObject(body, object);
  onTestFinished(() => collision.dispose());
  return collision;
}

function besideAnObject(reachM) {
  const [x, y, z] = island.objects[Math.floor(random() * island.objects.length)].position;
  return [x + within(reachM), y + random() * 2, z + within(reachM)];
}

test('a query that is answered without the engine gets the answer that the engine gives', () => {
  const collision = islandCollision();
  let touches = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const centre = besideAnObject(6);
    const box = { centre, halfSize: [1, 0.5, 2], rotation: quaternionFromEuler([within(1), within(3), within(1)]) };
    const travel = [within(2), within(2), within(2)];
    function ask() {
      const obstacles = collision.obstaclesNear(centre, 12);
      return [obstacles.castRay(centre, travel), obstacles.castBox(box, travel), obstacles.overlaps(box)];
    }
    collision.removeVehicle(1);
    const answers = ask();
    // With a vehicle in reach, the engine is always asked.
    const position = [centre[0], centre[1] + 11, centre[2]];
    collision.setVehicle(1, { kind: 'car', scale: 1, position, pitch: 0, yaw: 0, roll: 0 });
    expect(answers).toEqual(ask());
    if (answers[1]) touches++;
  }
  expect([touches > 100, touches < 1000]).toEqual([true, true]);
});

test('a walker whose steps are skipped ends each as one whose steps are worked out', () => {
  const [collision, other] = [islandCollision(), islandCollision()];
  other.isKnownRest = () => false;
  const asks = [{}, {}, {}, { face: true, look: 1 }, { wave: true }, { jump: true }, { forward: 1 }];
  let skipped = 0;
  for (let trial = 0; trial < 40; trial++) {
    let walker = spawnWalker({ position: besideAnObject(2), yaw: 0 });
    let controls = NEUTRAL_CONTROLS;
    for (let step = 0; step < 400; step++) {
      if (step % 40 === 0) controls = { ...NEUTRAL_CONTROLS, ...asks[Math.floor(random() * asks.length)] };
      const car = { kind: 'car', scale: 1, position: walker.position, pitch: 0, yaw: 0, roll: 0 };
      if (step === 390) for (const world of [collision, other]) world.setVehicle(1, car);
      const next = stepWalker(walker, controls, { collision, spawn: island.spawn });
      if (next === walker) {
        expect(next).toEqual(stepWalker(walker, controls, { collision: other, spawn: island.spawn }));
        skipped++;
      }
      walker = next;
    }
  }
  expect(skipped).toBeGreaterThan(2000);
});

test('no ground is above the height that is given for the square round it', () => {
  const { terrain } = island;
  for (let trial = 0; trial < 5000; trial++) {
    const [x, z] = [within(900), within(900)];
    expect(heightAt(terrain, x + within(5), z + within(5))).toBeLessThanOrEqual(highestNear(terrain, x, z, 5));
  }
});
