import { STEP_HZ } from './grids.ts';

/** Each is a press in the controls, and an animation. Moving, jumping or dying ends it. */
export const EMOTES = ['wave', 'dance', 'cheer', 'bow'] as const;

export type Emote = (typeof EMOTES)[number];

/** How long each lasts: a whole number of turns of its built-in clip. */
export const EMOTE_STEPS: Readonly<Record<Emote, number>> = Object.freeze({
  wave: 2 * STEP_HZ,
  dance: 8 * STEP_HZ,
  cheer: 2 * STEP_HZ,
  bow: 2 * STEP_HZ,
});
