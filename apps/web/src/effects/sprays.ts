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
  /** They appear one by one over this time. */
  readonly overS?: number;
  /** Left out under reduced motion. */
  readonly isFlash?: boolean;
}

const WHITE = new Color('#ffffff');
const FOAM = new Color('#f2fdff');
const WATER = new Color('#a5ecf7');
const RIPPLE = new Color('#9fb4b8');
const SPARK = new Color('#ffe27a');
const FLAME = new Color('#ffc93a');
const SOOT = new Color('#57526a');
const TYRE = new Color('#343047');

export const DUST: Readonly<Record<Surface, Color>> = {
  grass: new Color('#f3eecb'),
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
const FLASH: Behaviour = { ...PUFF, grownAt: 0.4, fadesFrom: 0.4, turns: SPARK };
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
export const TRAIL: Behaviour = { shape: 'shard', grownAt: 0.01, fadesFrom: 0, gravity: 0, dragPerS: 1 };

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
const BLAST: Spray[] = [
  { behaviour: FLASH, color: WHITE, count: 1, size: 3, lifeS: 0.2, height: 1.2, isFlash: true },
  { behaviour: FIRE, color: FLAME, count: 14, size: 1.25, lifeS: 0.8, out: 10, up: 9, height: 1, overS: 0.12 },
  { behaviour: FIRE, color: FLAME, count: 12, size: 0.6, lifeS: 0.7, out: 3, radius: 0.6, height: 0.4, overS: 1.6 },
  { behaviour: SMOKE, color: SOOT, count: 8, size: 1.2, lifeS: 1.9, out: 5, up: 5, height: 1.8, overS: 0.5 },
  { behaviour: SMOKE, color: SOOT, count: 12, size: 0.85, lifeS: 2.2, out: 1.4, up: 2, height: 1.2, overS: 2 },
  { behaviour: EMBER, color: SPARK, count: 18, size: 0.16, lifeS: 0.8, out: 22, up: 16, height: 1, isFlash: true },
  dust(14, 0.7, 20, 1),
];
const PLUNGE: Spray[] = [foam(14, 0.85, 4.5, 7), drops(24, 0.24, 6, 10), rings(3, 7)];
const BUBBLES: Spray = { ...foam(14, 0.3, 1, 3), radius: 1.2, overS: 1.8 };
const NOTHING: Spray[] = [];

const ON_LAND: Partial<Record<HappeningKind, Spray[]>> = {
  step: [dust(2, 0.13, 0.7, 0.1)],
  jump: [dust(5, 0.13, 1.8, 0.15)],
  land: [dust(10, 0.24, 4.5, 0.3)],
  bump: [dust(7, 0.4, 5, 0.4), { behaviour: EMBER, color: SPARK, count: 12, size: 0.11, lifeS: 0.6, out: 9, up: 8 }],
  takeOff: [dust(8, 0.4, 5, 1)],
  touchDown: [dust(14, 0.5, 8, 1.4)],
  crash: [...BLAST, ...WRECKAGE],
};
const IN_WATER: Partial<Record<HappeningKind, Spray[]>> = {
  step: [drops(5, 0.07, 1.3, 3.2), rings(1, 1)],
  stroke: [drops(5, 0.07, 1.6, 3), rings(1, 1.5)],
  ripple: [rings(1, 1.2)],
  jump: [drops(10, 0.09, 1.6, 5), rings(1, 1.6)],
  splash: [foam(8, 0.3, 2, 4.5), drops(20, 0.11, 3, 8), rings(2, 3)],
  touchDown: [foam(10, 0.5, 5, 5), rings(2, 4)],
  ditch: [foam(10, 1.1, 2, 14), ...PLUNGE, ...WRECKAGE, BUBBLES],
  sink: [...PLUNGE, BUBBLES],
};

export function spraysOf({ kind, surface, strength }: Readonly<Happening>): readonly Spray[] {
  if (surface === 'water') return IN_WATER[kind] ?? NOTHING;
  const isTooGentle = kind === 'step' && strength < 1 && surface !== 'sand';
  return isTooGentle ? NOTHING : (ON_LAND[kind] ?? NOTHING);
}

/** Each is thrown again and again from a moving vehicle. */
export const WAKE = {
  dust: { ...dust(1, 0.3, 1.4, 0.1), up: 1.6, lifeS: 0.7 },
  spray: foam(2, 0.24, 2, 4.5),
  flame: { behaviour: FIRE, color: FLAME, count: 1, size: 0.2, lifeS: 0.2, out: 0.4 },
} satisfies Record<string, Spray>;
