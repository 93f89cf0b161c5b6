/** The small things that dress the ground. All are low enough to walk through, since none has collision. */
import { Color, MathUtils, Vector3 } from 'three';
import { bloomAt } from './ground-map.ts';
import { hash, smoothNoise } from './noise.ts';

export interface Corner {
  place: Vector3;
  /** Multiplied by the colour of the grass around it if the corner is green, and else by the plant's tint. */
  color: Color;
  isGreen: boolean;
}

export interface CoverKind {
  /** Three corners for each triangle. */
  shape: Corner[];
  /** The ground is cut into squares this wide, and each holds at most one. */
  spacingM: number;
  needsSoil: boolean;
  /** The share of squares around this place that hold one. */
  chanceAt(x: number, z: number): number;
  /** `choice` is from 0 up to 1. */
  tintAt(x: number, z: number, choice: number): Color;
}

type Paint = Omit<Corner, 'place'>;

const TUSSOCK_WIDTH_M = 6;
const ROOT: Paint = { color: new Color(0.72, 0.82, 0.8), isGreen: true };
const TIP: Paint = { color: new Color(1.5, 1.32, 1.25), isGreen: true };
const PETAL: Paint = { color: new Color(1.15, 1.15, 1.15), isGreen: false };
const POLLEN: Paint = { color: new Color('#ffc83d'), isGreen: false };

const colors = (...names: string[]) => names.map((name) => new Color(name));
const WHITE = new Color('#ffffff');
const YELLOWS = colors('#ffd83d', '#ffd83d', '#ffe680', '#ffffff');
const PINKS = colors('#ff9fc0', '#c7a0f5', '#ff9fc0', '#ffffff');
const STONES = colors('#c4bdb6', '#ddd3c2');

function pick(tints: Color[], choice: number): Color {
  return tints[Math.floor(choice * tints.length)] as Color;
}

function around(angle: number, radius: number, y: number, paint: Paint): Corner {
  return { place: new Vector3(Math.cos(angle) * radius, y, Math.sin(angle) * radius), ...paint };
}

function createTuft(): Corner[] {
  return [0, 1.5, 3, 4.7].flatMap((angle, blade) => [
    around(angle - 0.9, 0.085, -0.03, ROOT),
    around(angle + 0.9, 0.085, -0.03, ROOT),
    around(angle, 0.14 + 0.08 * hash(blade, 0, 1), 0.17 + 0.15 * hash(blade, 0, 2), TIP),
  ]);
}

/** The head tilts, so that some face the viewer however low the eye. */
function createFlower(): Corner[] {
  const petalTip = (angle: number) => around(angle, 0.075, 0.165 + 0.035 * Math.cos(angle), PETAL);
  const petals = [0, 1, 2, 3, 4].flatMap((petal) => {
    const angle = (petal / 5) * 2 * Math.PI;
    return [around(0, 0, 0.15, POLLEN), petalTip(angle - 0.45), petalTip(angle + 0.45)];
  });
  return [...petals, around(0, 0.022, -0.03, ROOT), around(3, 0.022, -0.03, ROOT), around(0, 0, 0.15, ROOT)];
}

/** A low, lopsided pyramid, with a shade of its own on each face. */
function createPebble(): Corner[] {
  const rim = (corner: number, paint: Paint) =>
    around(corner * 0.4 * Math.PI, 0.15 + 0.07 * (corner % 2), -0.02, paint);
  return [1, 0.8, 0.62, 0.72, 0.9].flatMap((shade, face) => {
    const paint = { color: new Color(shade, shade, shade), isGreen: false };
    return [rim(face, paint), rim((face + 1) % 5, paint), around(1, 0.05, 0.1, paint)];
  });
}

function flowerTint(x: number, z: number, choice: number): Color {
  const bloom = bloomAt(x, z);
  if (bloom === 0) return WHITE;
  return pick(bloom > 0 ? YELLOWS : PINKS, choice);
}

export const COVER_KINDS: CoverKind[] = [
  {
    shape: createTuft(),
    spacingM: 0.9,
    needsSoil: true,
    chanceAt: (x, z) => 0.06 + MathUtils.smoothstep(smoothNoise(x / TUSSOCK_WIDTH_M, z / TUSSOCK_WIDTH_M, 2), 0.4, 0.9),
    tintAt: () => WHITE,
  },
  {
    shape: createFlower(),
    spacingM: 0.8,
    needsSoil: true,
    chanceAt: (x, z) => 0.02 + 0.6 * Math.abs(bloomAt(x, z)),
    tintAt: flowerTint,
  },
  {
    shape: createPebble(),
    spacingM: 4,
    needsSoil: false,
    chanceAt: () => 0.3,
    tintAt: (_x, _z, choice) => pick(STONES, choice),
  },
];
