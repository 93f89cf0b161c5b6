import { EMOTES } from './emotes.ts';

/** The clips that every built-in avatar has. */
export const ANIMATIONS = ['idle', 'walk', 'run', 'jump', ...EMOTES, 'death'] as const;

export type Animation = (typeof ANIMATIONS)[number];
