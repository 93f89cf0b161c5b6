import { fitModel, flatTerrain, longestSide } from '@wingyard/game';
import { loadPhysics } from '@wingyard/game/physics';

const HEIGHT_M = 100;
const collision = (await loadPhysics()).createCollision(flatTerrain());

/**
 * Places a checked model in mid-air in the game's physics, `sizeM` long, in place of the one before.
 * Gives the share of a way that a ball travels, with all lengths in the file's own units.
 */
export function placed({ facts, collisionMesh }, mode = undefined, sizeM = 10) {
  const fit = fitModel(facts, 'scenery', '+z');
  const upload = { ...facts, id: facts.file, name: 'Model', kind: 'scenery', facing: '+z', fit, collisionMesh };
  const scale = sizeM / longestSide(facts);
  const pose = { position: [0, HEIGHT_M, 0], rotation: [0, 0, 0], scale: [scale, scale, scale] };
  collision.setObject(0, { id: 'model', asset: upload.id, ...pose, collision: mode }, upload);
  const inWorld = (point) => point.map((value, axis) => (value + fit.offset[axis]) * scale + pose.position[axis]);
  return (from, to, radius) => collision.sweepBall(inWorld(from), inWorld(to), radius * scale);
}

/** Whether the surface comes within about `reach` of a point, tried with short sweeps through it along each axis. */
export function solidNear(sweep, point, reach) {
  return [0, 1, 2].some((axis) => {
    const [from, to] = [-reach, reach].map((shift) => point.with(axis, point[axis] + shift));
    return sweep(from, to, reach) < 1 || sweep(to, from, reach) < 1;
  });
}

/** The centres of about `count` triangles, spread over a flat run of their corners. */
export function centres(corners, count) {
  const step = 9 * Math.ceil(corners.length / 9 / count);
  const found = [];
  for (let at = 0; at < corners.length; at += step) {
    found.push([at, at + 1, at + 2].map((first) => (corners[first] + corners[first + 3] + corners[first + 6]) / 3));
  }
  return found;
}
