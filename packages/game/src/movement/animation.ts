/** The clips that every avatar has. */
export const ANIMATIONS = ['idle', 'walk', 'run', 'jump', 'wave', 'death'] as const;

export type Animation = (typeof ANIMATIONS)[number];
