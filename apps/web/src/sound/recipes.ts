/** Every short sound, as a few layers of tone and filtered noise. */

/** It swells for `attackS`, and dies away by the end of `seconds`, gliding from `hz` to `toHz`. */
export interface Layer {
  readonly source: 'sine' | 'triangle' | 'lowpass' | 'bandpass';
  readonly hz: number;
  readonly toHz: number;
  readonly seconds: number;
  readonly gain: number;
  readonly atS?: number;
  readonly attackS?: number;
}

export interface Recipe {
  /** Its loudest sample, at full volume and close by. */
  readonly peak: number;
  /** It is heard within this distance. Default: everywhere, and from no side. */
  readonly rangeM?: number;
  /** The least time between two of it. Default 0.06 s. */
  readonly gapS?: number;
  /** How far its pitch may stray, as a share, so that no two are alike. */
  readonly vary?: number;
  readonly layers: readonly Layer[];
}

type Timing = Pick<Layer, 'atS' | 'attackS'>;

const layerOf = (source: Layer['source']) => {
  return (hz: number, toHz: number, seconds: number, gain: number, timing?: Timing): Layer => {
    return { source, hz, toHz, seconds, gain, ...timing };
  };
};
const tone = layerOf('sine');
const knock = layerOf('triangle');
const rumble = layerOf('lowpass');
const hiss = layerOf('bandpass');

/** A soft mallet on a bar. */
const note = (hz: number, atS: number, seconds = 0.45) => [
  tone(hz, hz, seconds, 1, { atS }),
  tone(3 * hz, 3 * hz, seconds / 4, 0.12, { atS }),
];
/** A bubble's pitch rises as it nears the surface. Each is `[atS, hz]`. */
const bubbles = (gain: number, ...each: [number, number][]) =>
  each.map(([atS, hz]) => tone(hz, 1.9 * hz, 0.11, gain, { atS, attackS: 0.012 }));
const chirps = (hz: number, toHz: number, seconds: number, ...times: number[]) =>
  times.map((atS, index) => tone(hz * 0.97 ** index, toHz, seconds, 0.85 ** index, { atS, attackS: 0.35 * seconds }));
const clatter = (gain: number, ...each: [number, number][]) =>
  each.flatMap(([atS, hz], index) => [
    knock(hz, 0.96 * hz, 0.16, gain * 0.8 ** index, { atS }),
    tone(2.76 * hz, 2.7 * hz, 0.08, 0.4 * gain * 0.8 ** index, { atS }),
  ]);

const STEP = { rangeM: 22, vary: 0.12 };
const BODY = { rangeM: 35, vary: 0.07 };
const VEHICLE = { rangeM: 90, vary: 0.06, gapS: 0.15 };
const PROP = { rangeM: 45, vary: 0.14, gapS: 0.08 };
const BIRD = { peak: 0.035, rangeM: 80, vary: 0.1 };

export const RECIPES = {
  grass: { ...STEP, peak: 0.1, layers: [hiss(1500, 700, 0.15, 0.8, { attackS: 0.014 }), tone(170, 90, 0.09, 0.5)] },
  sand: { ...STEP, peak: 0.09, layers: [hiss(900, 1900, 0.22, 1, { attackS: 0.035 }), rumble(380, 200, 0.12, 1)] },
  hard: { ...STEP, peak: 0.12, layers: [knock(340, 190, 0.07, 0.8), hiss(1700, 1100, 0.05, 0.7)] },
  water: {
    ...STEP,
    peak: 0.12,
    layers: [hiss(700, 2000, 0.32, 1, { attackS: 0.04 }), ...bubbles(0.25, [0.03, 430], [0.12, 640])],
  },
  stroke: {
    ...STEP,
    peak: 0.1,
    layers: [hiss(450, 1300, 0.6, 1, { attackS: 0.16 }), ...bubbles(0.16, [0.16, 330], [0.29, 480])],
  },
  jump: {
    ...BODY,
    peak: 0.1,
    layers: [tone(240, 560, 0.2, 0.6, { attackS: 0.02 }), hiss(600, 1500, 0.2, 0.5, { attackS: 0.04 })],
  },
  land: { ...BODY, peak: 0.26, layers: [knock(190, 70, 0.18, 1), rumble(900, 250, 0.2, 1.6)] },
  splash: {
    ...BODY,
    peak: 0.32,
    layers: [
      tone(260, 90, 0.2, 0.6),
      hiss(2200, 700, 0.85, 1.2, { attackS: 0.03 }),
      ...bubbles(0.2, [0.14, 380], [0.27, 560], [0.38, 450], [0.5, 720]),
    ],
  },
  board: {
    ...BODY,
    peak: 0.24,
    layers: [
      hiss(1900, 1500, 0.04, 0.5),
      knock(180, 85, 0.17, 1, { atS: 0.09 }),
      rumble(800, 300, 0.12, 1.5, { atS: 0.09 }),
    ],
  },
  leave: { ...BODY, peak: 0.16, layers: [knock(420, 300, 0.05, 0.6), knock(230, 150, 0.13, 1, { atS: 0.07 })] },
  boost: {
    ...VEHICLE,
    peak: 0.2,
    gapS: 1,
    layers: [hiss(350, 1700, 1.1, 1.5, { attackS: 0.18 }), tone(150, 420, 0.8, 0.16, { attackS: 0.15 })],
  },
  bump: {
    ...VEHICLE,
    peak: 0.45,
    layers: [knock(150, 55, 0.3, 1), rumble(1400, 250, 0.3, 1.8), ...clatter(0.5, [0.01, 310], [0.11, 450])],
  },
  knock: {
    ...PROP,
    peak: 0.28,
    layers: [knock(230, 150, 0.14, 1), tone(520, 470, 0.07, 0.45), rumble(1100, 350, 0.1, 1.2)],
  },
  kick: {
    ...PROP,
    peak: 0.28,
    layers: [knock(240, 95, 0.17, 1), tone(410, 380, 0.2, 0.2), hiss(1100, 700, 0.04, 0.4)],
  },
  clack: { ...PROP, peak: 0.16, layers: [knock(560, 380, 0.07, 1), hiss(1500, 1000, 0.05, 0.6)] },
  takeOff: { ...VEHICLE, peak: 0.14, gapS: 1, layers: [hiss(300, 1200, 1.7, 1, { attackS: 0.45 })] },
  touchDown: {
    ...VEHICLE,
    peak: 0.36,
    layers: [knock(140, 55, 0.26, 1), rumble(800, 200, 0.35, 1.8), knock(120, 60, 0.18, 0.4, { atS: 0.13 })],
  },
  crash: {
    ...VEHICLE,
    peak: 0.8,
    rangeM: 450,
    layers: [
      knock(150, 36, 0.9, 1),
      rumble(2600, 130, 1.5, 2.4),
      rumble(300, 80, 2.4, 2.5, { attackS: 0.12 }),
      ...clatter(0.6, [0.34, 520], [0.55, 390], [0.72, 660], [0.98, 470], [1.15, 780], [1.4, 590]),
    ],
  },
  sink: {
    ...VEHICLE,
    peak: 0.55,
    rangeM: 220,
    layers: [
      tone(170, 50, 0.5, 0.8),
      hiss(1900, 450, 1.6, 1.5, { attackS: 0.05 }),
      ...bubbles(0.28, [0.5, 190], [0.72, 260], [0.9, 220], [1.14, 330], [1.3, 280], [1.55, 420]),
    ],
  },

  warbler: { ...BIRD, layers: chirps(2700, 3900, 0.1, 0, 0.14, 0.28, 0.42) },
  finch: { ...BIRD, layers: [...chirps(3900, 2600, 0.2, 0, 0.28), ...chirps(3000, 3500, 0.06, 0.6, 0.68, 0.76)] },
  dove: { ...BIRD, layers: [...chirps(640, 600, 0.4, 0), ...chirps(540, 490, 0.55, 0.36, 0.95)] },

  press: { peak: 0.09, vary: 0.03, layers: [tone(620, 880, 0.08, 1), tone(1240, 1500, 0.03, 0.15)] },
  chat: { peak: 0.1, gapS: 0.5, layers: [...note(784, 0, 0.2), ...note(1047, 0.07, 0.3)] },
  arrive: { peak: 0.11, gapS: 5, layers: [...note(523, 0), ...note(659, 0.1), ...note(784, 0.2, 0.8)] },
  place: { peak: 0.2, gapS: 0.15, vary: 0.08, layers: [knock(420, 170, 0.13, 1), ...bubbles(0.4, [0.04, 520])] },
} satisfies Record<string, Recipe>;

export type SoundName = keyof typeof RECIPES;
