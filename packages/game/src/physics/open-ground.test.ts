import { expect, onTestFinished, test } from 'vitest';
import { generateIsland } from '../island/island.ts';
import { seededRandom } from '../math/random.ts';
import { flatTerrain, halfExtentM, heightAt } from '../terrain/terrain.ts';
import { loadPhysics } from './index.ts';
import { moveOverOpenGround } from './open-ground.ts';

const physics = await loadPhysics();
const island = generateIsland();

function collisionOn(terrain) {
  const collision = physics.createCollision(terrain);
  onTestFinished(() => collision.dispose());
  return collision;
}

const walking = (position, velocity) => ({ position, velocity, seconds: 1 / 60, hugGround: true, climbSteps: true });

test('on the island it ends within millimetres of the engine, and serves for most of the land', () => {
  const { terrain } = island;
  const collision = collisionOn(terrain);
  const random = seededRandom(1);
  // A plane overhead touches nobody, but is near enough for the engine to be asked.
  function byEngine(move) {
    const [x, y, z] = move.position;
    collision.setVehicle(1, {
      kind: 'plane',
      scale: 2,
      position: [x, y + 5, z],
      pitch: 0,
      yaw: 0,
      roll: 0,
      airborne: true,
    });
    return collision.moveCharacter(move);
  }
  const gapsM = [];
  let places = 0;
  while (places < 3000) {
    const [x, z] = [0, 1].map(() => (2 * random() - 1) * halfExtentM(terrain));
    if (heightAt(terrain, x, z) < 0) continue;
    places++;
    const heading = random() * 2 * Math.PI;
    const velocity = [7 * Math.sin(heading), -0.3, 7 * Math.cos(heading)];
    const { position } = byEngine(walking([x, heightAt(terrain, x, z) + 0.3, z], velocity));
    const cheap = moveOverOpenGround(terrain, walking(position, velocity));
    if (!cheap) continue;
    const full = byEngine(walking(position, velocity));
    expect(full.footing).toBe('ground');
    gapsM.push(Math.hypot(...cheap.position.map((value, axis) => value - full.position[axis])));
  }
  gapsM.sort((first, second) => first - second);
  expect(gapsM.length / places).toBeGreaterThan(0.8);
  expect(gapsM[Math.floor(gapsM.length * 0.99)]).toBeLessThan(0.005);
  // Over a crest the engine now and then hovers 2 cm up.
  expect([gapsM.at(-1) > 0, gapsM.at(-1) < 0.03]).toEqual([true, true]);
});

test('ground that has been found clear stops a walker as soon as something is put there, however it is turned', () => {
  const collision = collisionOn(flatTerrain());
  const reached = () => {
    let position = [0, 2, 0];
    for (let step = 0; step < 120; step++) position = collision.moveCharacter(walking(position, [0, -0.3, 6])).position;
    return position[2];
  };
  expect(reached()).toBeCloseTo(12, 3);
  // Its middle is several cells away.
  const wall = { id: 'wall', asset: 'block', position: [40, 2, 8], rotation: [0, Math.PI / 2, 0], scale: [1, 3, 100] };
  for (const object of [wall, { ...wall, position: [0, 2, 8], scale: [1, 3, 4] }]) {
    collision.setObject(0, object);
    expect(reached()).toBeCloseTo(7.13, 1);
    collision.removeObject(0);
    expect(reached()).toBeCloseTo(12, 3);
  }
});

test('one who has stood still on something falls once it has gone', () => {
  const collision = collisionOn(flatTerrain());
  collision.setObject(0, { id: 'tower', asset: 'block', position: [0, 2, 0], rotation: [0, 0, 0], scale: [2, 5, 2] });
  const stand = () => collision.moveCharacter(walking([0, 7, 0], [0, 0, 0]));
  const first = stand();
  expect([first.footing, stand()]).toEqual(['ground', first]);
  collision.removeObject(0);
  expect(stand().footing).toBe('air');
});
