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

export const KIT_GROUPS = ['Shapes', 'Walls', 'Roofs', 'Roads', 'Nature', 'Things'] as const;

export interface KitPiece {
  id: string;
  label: string;
  group: (typeof KIT_GROUPS)[number];
}

/**
 * The building pieces, each served as `kit/<id>.glb`, at its natural size with the origin at the centre of its base.
 * Its material named `paint` has the piece's main colour, which an object's tint replaces.
 */
export const KIT: readonly KitPiece[] = [
  { id: 'block', label: 'Block', group: 'Shapes' },
  { id: 'ramp', label: 'Ramp', group: 'Shapes' },
  { id: 'stairs', label: 'Stairs', group: 'Shapes' },
];

/**
 * Flat ground markings, each served as `kit/<id>.glb`, with the origin at the centre and forward along +Z.
 * The runway is 1 m square, drawn to be scaled to about 24 by 280 m. The pads are at their real size.
 * They lie just above the ground, so draw them with a depth offset and let them cast no shadow.
 */
export const MARKINGS: readonly { id: string }[] = [{ id: 'runway' }, { id: 'car-pad' }, { id: 'plane-pad' }];

/**
 * The vehicles, each served as `vehicles/<id>.glb`, with the origin on the ground under the middle. The nodes are
 * `body`, `wheel-0` onward, which spin about X, and the plane's `propeller`, which spins about Z.
 */
export const VEHICLES: readonly { id: string }[] = [{ id: 'car' }, { id: 'plane' }];

/** Colours, as sRGB, for a vehicle's `paint` material, which is white until it is tinted. */
export const PAINTS: readonly number[] = [0xe8483f, 0x3d8be8, 0xffb627, 0x25b8ad, 0x8d66e0, 0xff7fa8];

/** From the soles to the top of the head. Ears, hats and aerials reach up to 0.3 m higher. */
export const AVATAR_HEIGHT_M = 1.7;

/** The ground speed in m/s at which each clip, played at its normal rate, keeps planted feet still. */
export const CLIP_SPEEDS = { walk: 3, run: 7 } as const;
