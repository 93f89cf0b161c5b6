/** The small things that dress the ground. All are low enough to walk through, since none has collision. */
import { BufferGeometry, Color, Float32BufferAttribute, IcosahedronGeometry } from 'three';
import { hash } from './noise.ts';
import { PALETTE } from './palette.ts';

export interface CoverKind {
  /** Not indexed, with a normal and a colour at each vertex. */
  shape: BufferGeometry;
  /** The ground is cut into squares this wide, and each holds at most one. */
  spacingM: number;
  /** Grows in drifts: 0 covers everything and 1 nothing. */
  sparseness: number;
  needsSoil: boolean;
  /** Each one is multiplied by one of these. */
  tints: Color[];
}

type Corner = [x: number, y: number, z: number, color: Color];

const ROOT = PALETTE.lush.clone().lerp(PALETTE.meadow, 0.3);
const TIP = new Color('#b9e070');
const WHITE = new Color('#ffffff');
const POLLEN = new Color('#ffc83d');

/** Triangles lit like the ground under them, so that they never turn black. */
function leaves(triangles: [Corner, Corner, Corner][]): BufferGeometry {
  const corners = triangles.flat();
  const attribute = (pick: (corner: Corner) => number[]) => new Float32BufferAttribute(corners.flatMap(pick), 3);
  return new BufferGeometry()
    .setAttribute(
      'position',
      attribute(([x, y, z]) => [x, y, z]),
    )
    .setAttribute(
      'color',
      attribute(([, , , color]) => color.toArray()),
    )
    .setAttribute(
      'normal',
      attribute(() => [0, 1, 0]),
    );
}

function around(angle: number, radius: number, y: number, color: Color): Corner {
  return [Math.cos(angle) * radius, y, Math.sin(angle) * radius, color];
}

function createTuft(): BufferGeometry {
  return leaves(
    [0, 1.5, 3, 4.7].map((angle, blade) => [
      around(angle - 0.8, 0.065, -0.03, ROOT),
      around(angle + 0.8, 0.065, -0.03, ROOT),
      around(angle, 0.13 + 0.07 * hash(blade, 0, 1), 0.2 + 0.16 * hash(blade, 0, 2), TIP),
    ]),
  );
}

function createFlower(): BufferGeometry {
  const petals = [0, 1, 2, 3, 4].map((petal): [Corner, Corner, Corner] => {
    const angle = (petal / 5) * 2 * Math.PI;
    return [
      around(0, 0, 0.2, POLLEN),
      around(angle - 0.5, 0.085, 0.245, WHITE),
      around(angle + 0.5, 0.085, 0.245, WHITE),
    ];
  });
  return leaves([...petals, [around(0, 0.018, -0.03, ROOT), around(3, 0.018, -0.03, ROOT), around(0, 0, 0.21, ROOT)]]);
}

function createPebble(): BufferGeometry {
  const geometry = new IcosahedronGeometry(0.16, 0).rotateX(0.5).scale(1.3, 0.65, 1);
  const white = new Float32Array(geometry.getAttribute('position').count * 3).fill(1);
  return geometry.setAttribute('color', new Float32BufferAttribute(white, 3));
}

const colors = (...names: string[]) => names.map((name) => new Color(name));

export const COVER_KINDS: CoverKind[] = [
  {
    shape: createTuft(),
    spacingM: 1.15,
    sparseness: 0.3,
    needsSoil: true,
    tints: colors('#fff', '#eef6e4', '#fff8dc'),
  },
  {
    shape: createFlower(),
    spacingM: 1.5,
    sparseness: 0.64,
    needsSoil: true,
    tints: colors('#fff', '#fff', '#ffe066', '#ff9fb0'),
  },
  { shape: createPebble(), spacingM: 5, sparseness: 0.4, needsSoil: false, tints: colors('#b9b2a8', '#d2cabb') },
];
