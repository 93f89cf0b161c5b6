import { AVATARS } from '@wingyard/art/catalog';
import { ANIMATIONS } from '@wingyard/game';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { drawablesOf } from '../drawable.ts';
import { Figure } from '../figure.ts';
import { Fleet } from '../fleet.ts';
import { loadModel, newLibrary } from '../models.fixture.ts';
import { QUALITIES } from '../quality.ts';
import { Director } from './director.ts';
import { MAX_BONES } from './pose-sheet.ts';
import { drawCalls, puppetPoints } from './puppets.fixture.ts';
import { Theatre } from './theatre.ts';
import { Detail } from './troupe.ts';

const avatars = await Promise.all(AVATARS.map(({ id }) => loadModel(`avatars/${id}.glb`)));

function puppetAt(theatre, model, position, finish = 'solid') {
  const figure = new Figure();
  figure.root.position.set(...position);
  figure.animate('idle', 0, 0);
  figure.showAsPuppet(theatre.troupeOf(model, finish), theatre.bookOf(model));
  return figure;
}

/** Parked along +Z, cars and planes in turn. */
function fleetOf(theatre, count, changes = {}) {
  const still = { scale: 1, rotation: [0, 0, 0], speed: 0, steer: 0, driver: null, model: null, tint: null };
  const vehicle = (id) => ({
    ...still,
    id,
    kind: id % 2 ? 'plane' : 'car',
    position: [0, 0, 9 + id],
    frozen: false,
    ...changes,
  });
  const fleet = new Fleet(newLibrary(), theatre);
  fleet.update(new Map(Array.from({ length: count }, (_, id) => [id, vehicle(id)])), 0.1, new Map());
  return [...fleet.figures.values()];
}

/** The camera stands at the origin and faces +Z. */
function direct(theatre, figures, hasShadows = true) {
  const camera = new PerspectiveCamera(60, 2);
  camera.rotation.y = Math.PI;
  const director = new Director(theatre);
  director.begin(camera, { covers: () => hasShadows });
  for (const figure of figures) director.consider(figure);
  director.finish(QUALITIES.medium);
  return drawCalls(theatre);
}

function meshPoints(root) {
  root.updateMatrixWorld(true);
  return drawablesOf(root).flatMap((mesh) =>
    Array.from({ length: mesh.geometry.attributes.position.count }, (_, vertex) =>
      mesh.localToWorld(mesh.getVertexPosition(vertex, new Vector3())),
    ),
  );
}

const furthestApart = (a, b) => Math.max(...a.map((point, vertex) => point.distanceTo(b[vertex])));

test.each(ANIMATIONS)('in %s a puppet is within 2 cm of the same avatar on a real skeleton', (animation) => {
  const theatre = new Theatre();
  const figure = puppetAt(theatre, avatars[1], [30, 12, -500]);
  figure.root.rotation.y = 2;
  figure.animate(animation, 5, 0.413);
  const points = puppetPoints(figure);
  figure.show(avatars[1]);
  expect(furthestApart(points, meshPoints(figure.root))).toBeLessThan(0.02);
});

test('a vehicle’s puppet stands, rolls and steers as its meshes would', () => {
  for (const figure of fleetOf(new Theatre(), 2, {
    speed: 9,
    steer: 1,
    scale: 2,
    rotation: [0.2, 1, 0.3],
    driver: 1,
  })) {
    expect(drawablesOf(figure.root).length).toBeLessThanOrEqual(MAX_BONES);
    expect(furthestApart(puppetPoints(figure), meshPoints(figure.root))).toBeLessThan(0.001);
  }
});

test('100 players, 50 ghosts and 12 vehicles, all close and in sight, take 60 calls and 150,000 triangles at most', () => {
  const theatre = new Theatre();
  const people = Array.from({ length: 150 }, (_, index) =>
    puppetAt(theatre, avatars[index % avatars.length], [0, 0, 3 + (index % 100) / 9], index < 100 ? 'solid' : 'ghost'),
  );
  const calls = direct(theatre, [...people, ...fleetOf(theatre, 12)]);
  expect(people.filter(({ detail }) => detail === Detail.SHADOW)).toEqual([]);
  expect(calls.length).toBeLessThanOrEqual(60);
  expect(calls.reduce((sum, triangles) => sum + triangles)).toBeLessThanOrEqual(150_000);
});

test('someone behind the camera only throws a shadow, and someone hidden does not', () => {
  const theatre = new Theatre();
  const behind = puppetAt(theatre, avatars[0], [0, 0, -6]);
  expect(direct(theatre, [behind])).toHaveLength(1);
  expect(direct(theatre, [behind], false)).toHaveLength(0);
  behind.root.visible = false;
  expect(direct(theatre, [behind])).toHaveLength(0);
});

test('detail falls with distance, and does not flicker at a margin', () => {
  const theatre = new Theatre();
  const figure = puppetAt(theatre, avatars[0], [0, 0, 0]);
  const details = [10, 19, 17, 19, 24, 21, 24, 60, 46, 44].map((z) => {
    figure.root.position.z = z;
    direct(theatre, [figure]);
    return figure.detail;
  });
  const { FULL, MIDDLE, COARSE } = Detail;
  expect(details).toEqual([FULL, FULL, FULL, FULL, MIDDLE, MIDDLE, MIDDLE, COARSE, COARSE, MIDDLE]);
});
