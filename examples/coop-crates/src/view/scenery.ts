/** What never moves: the sea, the quay and the ship. */
import { Group } from 'three';
import { CONTAINERS, DECK, KERB, type Point, ZONE } from '../play/layout.ts';
import { ball, box, post } from './shapes.ts';

export const SEA = '#27b0c9';
const WHITE = '#fffaf0';
const SEA_LEVEL = -1.3;

export function createScenery(): Group {
  const scenery = new Group();
  addSea(scenery);
  addDeck(scenery);
  addZone(scenery);
  // Flat things cast no shadow worth its cost.
  for (const flat of scenery.children) flat.castShadow = flat.position.y < -0.1 && flat.position.y > SEA_LEVEL + 0.2;
  addShip(scenery);
  box(scenery, WHITE, KERB.size, KERB.at, 0.1);
  for (let x = -3.75; x < 4; x += 1.5) box(scenery, '#f2543d', [0.7, 0.92, 0.44], [x, KERB.at[1], KERB.at[2]]);
  CONTAINERS.forEach(({ at, size }, index) => {
    addContainer(scenery, index ? '#3d7bf2' : '#f2543d', size, at);
  });
  return scenery;
}

function addSea(parent: Group): void {
  box(parent, SEA, [300, 0.1, 300], [0, SEA_LEVEL, 0]);
  box(parent, '#5fd0d6', [DECK.size[0] + 2.4, 2, DECK.size[2] + 2.4], [0, SEA_LEVEL + 0.05, DECK.at[2]], 1).scale.y =
    0.03;
  // Ripples, scattered by the golden angle.
  for (let index = 0; index < 90; index++) {
    const [angle, radius] = [index * 2.4, 13 + index * 0.2];
    const at: Point = [Math.cos(angle) * radius, SEA_LEVEL + 0.05, Math.sin(angle) * radius];
    box(parent, '#8fe0e6', [0.7 + (index % 3) * 0.5, 0.04, 0.13], at);
  }
}

function addDeck(parent: Group): void {
  const [width, , depth] = DECK.size;
  const [left, front] = [-width / 2, DECK.at[2] + depth / 2];
  const tones = ['#e9d3a8', '#e4cb9d', '#eddab3', '#e6cfa3', '#e1c798'];
  box(parent, '#8a6444', [width - 0.1, 0.6, depth - 0.1], [0, -0.36, DECK.at[2]]);
  for (let row = 0; row < depth; row++) {
    const joints = row % 2 ? [0, 5, 13, width] : [0, 9, 17, width];
    joints.reduce((from, to) => {
      const at: Point = [left + (from + to) / 2, -0.09, front - row - 0.5];
      box(parent, tones[(row * 2 + to) % tones.length] ?? WHITE, [to - from - 0.02, 0.18, 0.98], at, 0.02);
      return to;
    });
  }
  for (let step = 0; step <= 5; step++) {
    const z = front - (depth * step) / 5;
    const piles = [
      [left, z],
      [-left, z],
      [left + (width * step) / 5, front],
    ];
    for (const [x = 0, z = 0] of piles) post(parent, '#7a553a', 0.3, 1.7, [x, -0.75, z]);
  }
}

function addZone(parent: Group): void {
  const { x, z, width, depth } = ZONE;
  box(parent, WHITE, [width + 0.3, 0.02, depth + 0.3], [x, 0, z]);
  box(parent, '#3fc488', [width, 0.04, depth], [x, 0, z]);
  for (const offset of [-2.5, 0, 2.5]) {
    for (const side of [-1, 1]) {
      box(parent, '#c9f5dc', [1.2, 0.06, 0.3], [x + offset + side * 0.32, 0, z]).rotation.y = (-side * Math.PI) / 4;
    }
  }
}

function addShip(parent: Group): void {
  const ship = new Group();
  ship.position.set(0, 0, -14);
  parent.add(ship);
  box(ship, '#26456b', [19, 5, 5], [0, -0.7, 0], 2.4).scale.y = 0.4;
  box(ship, WHITE, [19.2, 5.2, 5.2], [0, 0, 0], 2.6).scale.y = 0.12;
  box(ship, WHITE, [3, 2, 3], [-6, 1.2, 0], 0.25);
  box(ship, '#26456b', [3.06, 0.55, 3.06], [-6, 1.5, 0], 0.25);
  post(ship, '#f2543d', 0.5, 1.2, [-6.3, 2.7, 0]);
  ball(ship, '#ffc21f', 0.3, [8.3, 0.5, 0]);
  addContainer(ship, '#ffc21f', [4, 1.6, 2.2], [-1.6, 1.1, 0]);
  addContainer(ship, '#12a594', [4, 1.6, 2.2], [2.8, 1.1, 0]);
}

function addContainer(parent: Group, colour: string, size: Point, [x, y, z]: Point): void {
  const [width, height, depth] = size;
  box(parent, colour, [width, height - 0.14, depth - 0.14], [x, y, z]);
  for (let rib = -width / 2 + 0.25; rib < width / 2; rib += 0.5)
    box(parent, colour, [0.22, height, depth], [x + rib, y, z]);
}
