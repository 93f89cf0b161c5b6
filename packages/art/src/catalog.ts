// What the built-in art contains. It imports nothing, so the page can use it without bundling the generator.

/** The built-in avatars, in carousel order. Each is served as `avatars/<id>.glb`. */
export const AVATARS: readonly { id: string; label: string }[] = [
  { id: 'pilot', label: 'Pilot' },
  { id: 'fox', label: 'Fox' },
  { id: 'robot', label: 'Robot' },
  { id: 'frog', label: 'Frog' },
  { id: 'astronaut', label: 'Astronaut' },
  { id: 'wizard', label: 'Wizard' },
];

/** The building pieces, each served as `kit/<id>.glb`: 1 m on every side, with the origin at the centre of the base. */
export const KIT: readonly { id: string }[] = [{ id: 'block' }, { id: 'ramp' }, { id: 'stairs' }];

/** From the soles to the top of the head. Ears, hats and aerials reach up to 0.3 m higher. */
export const AVATAR_HEIGHT_M = 1.7;

/** The ground speed in m/s at which each clip, played at its normal rate, keeps planted feet still. */
export const CLIP_SPEEDS = { walk: 3, run: 7 } as const;
