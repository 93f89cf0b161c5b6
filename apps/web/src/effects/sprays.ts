/** What each happening throws up. Lengths are in metres and speeds in metres a second, at full strength. */
import { Color } from 'three';
import type { Happening, HappeningKind } from './happening.ts';
import type { Behaviour } from './particle-pool.ts';
import type { Surface } from './surface.ts';

/** A handful of like particles, thrown outward all round. */
export interface Spray {
  readonly behaviour: Behaviour;
  /** The colour of the surface's dust, of the wrecked vehicle, or its own. */
  readonly color: Color | 'dust' | 'paint';
  readonly count: number;
  readonly size: number;
  readonly lifeS: number;
  readonly out?: number;
  readonly up?: number;
  /** Where they start: this far out, and this high. */
  readonly radius?: number;
  readonly height?: number;
  /** The first appears after this time, and the rest one by one over the second. */
  readonly afterS?: number;
  readonly overS?: number;
  /** Long and thin, and pointing the way that it flies. */
  readonly isRay?: boolean;
  /** Left out under reduced motion. */
  readonly isFlash?: boolean;
}

const WHITE = new Color('#ffffff');
const FOAM = new Color('#f2fdff');
const WATER = new Color('#a5ecf7');
const RIPPLE = new Color('#8c8f8c');
/** Brighter than white, so that it has no shaded side. */
const GLARE = new Color(1.7, 1.6, 0.9);
const SPARK = new Color('#ffe27a');
const FLAME = new Color('#ffb52e').multiplyScalar(1.2);
const SOOT = new Color('#57526a');
const TYRE = new Color('#343047');

export const DUST: Readonly<Record<Surface, Color>> = {
  grass: new Color('#eef3d2'),
  sand: new Color('#fff2cd'),
  hard: new Color('#f4f1ee'),
  water: FOAM,
};

const PUFF: Behaviour = { shape: 'puff', grownAt: 0.3, fadesFrom: 0.2, gravity: -1.2, dragPerS: 4 };
const SMOKE: Behaviour = {
  ...PUFF,
  grownAt: 0.4,
  fadesFrom: 0.4,
  gravity: -7,
  dragPerS: 2,
  turns: new Color('#e4e1ea'),
};
const FIRE: Behaviour = { ...PUFF, fadesFrom: 0.4, gravity: -9, dragPerS: 5, turns: new Color('#f2502c') };
const HEART: Behaviour = { ...FIRE, turns: FLAME };
const FLASH: Behaviour = { ...PUFF, grownAt: 0.4, fadesFrom: 0.4 };
const RAY: Behaviour = { shape: 'shard', grownAt: 0.1, fadesFrom: 0.3, gravity: 0, dragPerS: 5 };
const DROP: Behaviour = { shape: 'puff', grownAt: 0.15, fadesFrom: 0.45, gravity: 16, dragPerS: 0.8 };
const DEBRIS: Behaviour = {
  shape: 'shard',
  grownAt: 0.03,
  fadesFrom: 0.8,
  gravity: 20,
  dragPerS: 1,
  tumbleRadPerS: 14,
};
const EMBER: Behaviour = { ...DEBRIS, fadesFrom: 0.3, gravity: 8, dragPerS: 2.5 };
const RING: Behaviour = { shape: 'ring', grownAt: 1, fadesFrom: 0.15, gravity: 0, dragPerS: 1 };
export const TRAIL: Behaviour = {
  shape: 'shard',
  grownAt: 0.01,
  fadesFrom: 0,
  gravity: 0,
  dragPerS: 1,
  keepsLength: true,
};

const dust = (count: number, size: number, out: number, radius: number): Spray => {
  return { behaviour: PUFF, color: 'dust', count, size, lifeS: 0.45 + size, out, up: 0.5, radius, height: 0.06 };
};
const drops = (count: number, size: number, out: number, up: number): Spray => {
  return { behaviour: DROP, color: WATER, count, size, lifeS: 0.15 + up / 8, out, up, radius: 0.1 * out };
};
const foam = (count: number, size: number, out: number, up: number): Spray => {
  return { ...drops(count, size, out, up), color: FOAM, lifeS: 0.4 + up / 10 };
};
const rings = (count: number, size: number): Spray => {
  return { behaviour: RING, color: RIPPLE, count, size, lifeS: 0.9 + size / 8, height: 0.08, overS: 0.3 * count };
};

const WRECKAGE: Spray[] = [
  { behaviour: DEBRIS, color: 'paint', count: 16, size: 0.5, lifeS: 2.8, out: 9, up: 13, radius: 0.8, height: 1 },
  { behaviour: DEBRIS, color: WHITE, count: 6, size: 0.36, lifeS: 2.4, out: 10, up: 11, radius: 0.8, height: 1 },
  { behaviour: DEBRIS, color: TYRE, count: 6, size: 0.26, lifeS: 2.4, out: 7, up: 14, radius: 0.5, height: 1 },
];
const FLARE = { behaviour: FLASH, color: GLARE, height: 1.2, isFlash: true };
const PLUME = { behaviour: SMOKE, color: SOOT, afterS: 0.3 };
const BLAST: Spray[] = [
  { ...FLARE, count: 5, size: 2, lifeS: 0.2, out: 9, up: 8 },
  { ...FLARE, count: 16, size: 1.8, lifeS: 0.32, out: 55, up: 42, behaviour: RAY, isRay: true },
  { behaviour: FIRE, color: FLAME, count: 12, size: 1.5, lifeS: 0.9, out: 17, up: 12, height: 1, overS: 0.1 },
  { behaviour: HEART, color: GLARE, count: 9, size: 1.2, lifeS: 0.8, out: 19, up: 17, height: 1, overS: 0.15 },
  { behaviour: FIRE, color: FLAME, count: 18, size: 0.8, lifeS: 0.8, out: 3, radius: 0.8, height: 0.4, overS: 1.9 },
  { ...PLUME, count: 10, size: 1.4, lifeS: 1.8, out: 8, up: 7, height: 2.6, overS: 0.35 },
  { ...PLUME, count: 12, size: 1.1, lifeS: 2.2, out: 2.2, up: 2, height: 1.4, overS: 1.8 },
  { behaviour: EMBER, color: SPARK, count: 18, size: 0.16, lifeS: 1.2, out: 26, up: 20, height: 1, isFlash: true },
  dust(16, 0.75, 28, 1),
];
const PLUNGE: Spray[] = [foam(20, 0.7, 6, 7), drops(30, 0.22, 7, 12), rings(3, 7)];
const BUBBLES: Spray = { ...foam(14, 0.3, 1, 3), radius: 1.2, overS: 1.8 };
const NOTHING: Spray[] = [];

const ON_LAND: Partial<Record<HappeningKind, Spray[]>> = {
  step: [dust(3, 0.16, 0.9, 0.1)],
  jump: [dust(5, 0.13, 1.8, 0.15)],
  land: [dust(10, 0.24, 4.5, 0.3)],
  bump: [dust(7, 0.4, 5, 0.4), { behaviour: EMBER, color: SPARK, count: 12, size: 0.11, lifeS: 0.6, out: 9, up: 8 }],
  knock: [dust(4, 0.2, 3, 0.6)],
  takeOff: [dust(8, 0.4, 5, 1)],
  touchDown: [dust(14, 0.5, 8, 1.4)],
  crash: [...BLAST, ...WRECKAGE],
};
const IN_WATER: Partial<Record<HappeningKind, Spray[]>> = {
  step: [drops(5, 0.07, 1.3, 3.2), rings(1, 1)],
  stroke: [drops(5, 0.07, 1.6, 3), rings(1, 1.5)],
  ripple: [rings(1, 1.2)],
  jump: [drops(10, 0.09, 1.6, 5), rings(1, 1.6)],
  splash: [foam(8, 0.3, 2, 4.5), drops(20, 0.11, 3, 8), rings(2, 2.4)],
  touchDown: [foam(10, 0.5, 5, 5), rings(2, 4)],
  ditch: [foam(16, 0.85, 2.5, 16), ...PLUNGE, ...WRECKAGE, BUBBLES],
  sink: [...PLUNGE, BUBBLES],
};

export function spraysOf({ kind, surface, strength }: Readonly<Happening>): readonly Spray[] {
  if (surface === 'water') return IN_WATER[kind] ?? NOTHING;
  const isTooGentle = kind === 'step' && strength < 1 && surface !== 'sand';
  return isTooGentle ? NOTHING : (ON_LAND[kind] ?? NOTHING);
}

/** Each is thrown again and again from a moving vehicle. */
export const WAKE = {
  dust: { ...dust(2, 0.36, 2.6, 0.12), behaviour: { ...PUFF, grownAt: 0.22 }, up: 3, lifeS: 0.55 },
  spray: foam(2, 0.24, 2, 4.5),
  flame: { behaviour: FIRE, color: FLAME, count: 1, size: 0.2, lifeS: 0.2, out: 0.4 },
} satisfies Record<string, Spray>;
