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

/** Stands in for an avatar that a world does not have. */
export const DEFAULT_AVATAR = 'pilot';

export const KIT_GROUPS = [
  'Shapes',
  'Walls',
  'Roofs',
  'Roads',
  'Nature',
  'Things',
  'Props',
  'Buildings',
  'Scenery',
] as const;

export interface KitPiece {
  id: string;
  label: string;
  group: (typeof KIT_GROUPS)[number];
  /** The drawn box at scale 1, in metres. */
  size: readonly [x: number, y: number, z: number];
}

/**
 * The building pieces, each served as `kit/<id>.glb`, at its natural size with the origin at the centre of its base.
 * A tree, or a thing on a pole, has it at the foot of the trunk or pole, and a grove's trunks go on 2 m below it.
 * The front is toward +Z.
 * Its material named `paint` has the piece's main colour, which an object's tint replaces. The runway is also one
 * of the markings, and takes no tint. Walls and roofs fit a 4 m grid with 3 m storeys, and roads an 8 m grid.
 */
export const KIT: readonly KitPiece[] = [
  { id: 'block', label: 'Block', group: 'Shapes', size: [1, 1, 1] },
  { id: 'ramp', label: 'Ramp', group: 'Shapes', size: [1, 1, 1] },
  { id: 'stairs', label: 'Stairs', group: 'Shapes', size: [1, 1, 1] },
  { id: 'ramp-corner', label: 'Corner ramp', group: 'Shapes', size: [1, 1, 1] },
  { id: 'cylinder', label: 'Cylinder', group: 'Shapes', size: [1, 1, 1] },
  { id: 'spire', label: 'Spire', group: 'Shapes', size: [1, 1, 1] },
  { id: 'sphere', label: 'Sphere', group: 'Shapes', size: [1, 1, 1] },
  { id: 'arch', label: 'Arch', group: 'Shapes', size: [4, 4, 1] },
  { id: 'floor', label: 'Floor', group: 'Shapes', size: [4, 0.2, 4] },
  { id: 'pillar', label: 'Pillar', group: 'Shapes', size: [0.8, 3, 0.8] },
  { id: 'ring', label: 'Flying ring', group: 'Shapes', size: [20, 20, 1.2] },
  { id: 'wall', label: 'Wall', group: 'Walls', size: [4, 3, 0.3] },
  { id: 'wall-window', label: 'Window wall', group: 'Walls', size: [4, 3, 0.5] },
  { id: 'wall-door', label: 'Doorway', group: 'Walls', size: [4, 3, 0.5] },
  { id: 'wall-half', label: 'Half wall', group: 'Walls', size: [4, 1, 0.3] },
  { id: 'wall-post', label: 'Corner post', group: 'Walls', size: [0.5, 3, 0.5] },
  { id: 'fence-picket', label: 'Picket fence', group: 'Walls', size: [4, 1, 0.12] },
  { id: 'fence-rail', label: 'Rail fence', group: 'Walls', size: [4, 1.1, 0.2] },
  { id: 'gate', label: 'Gate', group: 'Walls', size: [4, 3.14, 1.1] },
  { id: 'roof-slope', label: 'Sloping roof', group: 'Roofs', size: [4, 2, 5] },
  { id: 'roof-gable', label: 'Gable roof', group: 'Roofs', size: [5, 2, 4] },
  { id: 'roof-gable-end', label: 'Gable end', group: 'Roofs', size: [5.2, 2.2, 0.8] },
  { id: 'roof-hip', label: 'Hip roof', group: 'Roofs', size: [5, 2, 5] },
  { id: 'roof-tower', label: 'Tower cap', group: 'Roofs', size: [5, 5.5, 5] },
  { id: 'roof-barrel', label: 'Barrel roof', group: 'Roofs', size: [12.5, 4, 4] },
  { id: 'roof-barrel-end', label: 'Barrel roof end', group: 'Roofs', size: [12.1, 3.8, 0.34] },
  { id: 'chimney', label: 'Chimney', group: 'Roofs', size: [0.8, 2.5, 0.8] },
  { id: 'road', label: 'Road', group: 'Roads', size: [8, 0.05, 8] },
  { id: 'road-corner', label: 'Corner', group: 'Roads', size: [8, 0.05, 8] },
  { id: 'road-curve', label: 'Curve', group: 'Roads', size: [16, 0.05, 16] },
  { id: 'road-junction', label: 'Junction', group: 'Roads', size: [8, 0.05, 8] },
  { id: 'road-crossroads', label: 'Crossroads', group: 'Roads', size: [8, 0.05, 8] },
  { id: 'road-zebra', label: 'Zebra crossing', group: 'Roads', size: [8, 0.05, 8] },
  { id: 'path', label: 'Path', group: 'Roads', size: [2, 0.035, 4] },
  { id: 'bridge', label: 'Bridge', group: 'Roads', size: [8, 1.6, 8] },
  { id: 'runway', label: 'Runway', group: 'Roads', size: [1, 0, 1] },
  { id: 'paving', label: 'Paving', group: 'Roads', size: [8, 0.03, 8] },
  { id: 'taxiway', label: 'Taxiway', group: 'Roads', size: [10, 0.03, 16] },
  { id: 'tree-pine', label: 'Pine', group: 'Nature', size: [4.09, 7, 4.08] },
  { id: 'tree-round', label: 'Round tree', group: 'Nature', size: [4.86, 5.64, 3.61] },
  { id: 'tree-birch', label: 'Birch', group: 'Nature', size: [2.58, 6.44, 2.4] },
  { id: 'tree-palm', label: 'Palm', group: 'Nature', size: [5.6, 6.1, 5.65] },
  { id: 'bush', label: 'Bush', group: 'Nature', size: [2.03, 1.13, 1.32] },
  { id: 'flowers', label: 'Flowers', group: 'Nature', size: [0.95, 0.58, 1.06] },
  { id: 'rock-round', label: 'Boulder', group: 'Nature', size: [1.9, 1.3, 1.5] },
  { id: 'rock-tall', label: 'Tall rock', group: 'Nature', size: [1.9, 3, 1.34] },
  { id: 'rock-flat', label: 'Flat rock', group: 'Nature', size: [3.3, 0.6, 1.97] },
  { id: 'log', label: 'Log', group: 'Nature', size: [3, 0.9, 0.62] },
  { id: 'stump', label: 'Stump', group: 'Nature', size: [1, 0.5, 1] },
  { id: 'hedge', label: 'Hedge', group: 'Nature', size: [4, 1.15, 1] },
  { id: 'lamp-street', label: 'Street lamp', group: 'Things', size: [0.68, 4.15, 0.68] },
  { id: 'lamp-garden', label: 'Garden lamp', group: 'Things', size: [0.5, 1.2, 0.5] },
  { id: 'bench', label: 'Bench', group: 'Things', size: [1.8, 0.95, 0.6] },
  { id: 'table', label: 'Table', group: 'Things', size: [1.8, 0.8, 1] },
  { id: 'sign', label: 'Signpost', group: 'Things', size: [1.45, 2.2, 0.2] },
  { id: 'flag', label: 'Flag', group: 'Things', size: [2.75, 6, 0.5] },
  { id: 'windsock', label: 'Windsock', group: 'Things', size: [0.83, 5, 2.4] },
  { id: 'fountain', label: 'Fountain', group: 'Things', size: [4, 2.4, 4] },
  { id: 'stall', label: 'Market stall', group: 'Things', size: [3, 2.9, 2] },
  { id: 'pier', label: 'Pier', group: 'Things', size: [4.14, 2.6, 8] },
  { id: 'boat', label: 'Sailing boat', group: 'Things', size: [2.1, 6, 5] },
  { id: 'parasol', label: 'Parasol', group: 'Things', size: [3, 2.95, 3] },
  { id: 'tent', label: 'Tent', group: 'Things', size: [3, 2.07, 3.6] },
  { id: 'planter', label: 'Planter', group: 'Things', size: [2, 0.88, 0.9] },
  { id: 'bunting', label: 'Bunting', group: 'Things', size: [12.16, 6.1, 0.16] },
  { id: 'ramp-stunt', label: 'Stunt ramp', group: 'Things', size: [5, 2, 10] },
  { id: 'pitch', label: 'Ball pitch', group: 'Things', size: [16, 0.03, 24] },
  { id: 'goal', label: 'Goal', group: 'Things', size: [5.4, 2.6, 3] },
  { id: 'board', label: 'Pitch board', group: 'Things', size: [4, 0.75, 0.24] },
  { id: 'crate', label: 'Crate', group: 'Props', size: [1, 1, 1] },
  { id: 'barrel', label: 'Barrel', group: 'Props', size: [0.8, 1, 0.8] },
  { id: 'ball', label: 'Ball', group: 'Props', size: [1, 1, 1] },
  { id: 'cone', label: 'Traffic cone', group: 'Props', size: [0.5, 0.7, 0.5] },
  { id: 'cottage', label: 'Cottage', group: 'Buildings', size: [6.8, 6.4, 6.1] },
  { id: 'house-timber', label: 'Timbered house', group: 'Buildings', size: [7.3, 9.7, 7.8] },
  { id: 'house-shop', label: 'Shop', group: 'Buildings', size: [8.8, 9.3, 7.75] },
  { id: 'house-tall', label: 'Tall house', group: 'Buildings', size: [5.3, 11.66, 6.38] },
  { id: 'clock-tower', label: 'Clock tower', group: 'Buildings', size: [4.7, 20.5, 4.7] },
  { id: 'lighthouse', label: 'Lighthouse', group: 'Buildings', size: [6.94, 22.3, 6.74] },
  { id: 'windmill', label: 'Windmill', group: 'Buildings', size: [9.9, 14.15, 6.55] },
  { id: 'control-tower', label: 'Control tower', group: 'Buildings', size: [7.4, 15.1, 7.4] },
  { id: 'hangar', label: 'Hangar', group: 'Buildings', size: [24.4, 13.5, 18] },
  { id: 'lookout', label: 'Lookout', group: 'Buildings', size: [11, 22.6, 9.2] },
  { id: 'grove-pine', label: 'Evergreen grove', group: 'Scenery', size: [15.28, 13.05, 15.89] },
  { id: 'grove-round', label: 'Leafy grove', group: 'Scenery', size: [15.62, 11.15, 15.7] },
  { id: 'rock-arch', label: 'Rock arch', group: 'Scenery', size: [46.81, 29.58, 13.23] },
  { id: 'balloon', label: 'Hot-air balloon', group: 'Scenery', size: [12.4, 18, 12.4] },
  { id: 'plaza', label: 'Plaza', group: 'Scenery', size: [16, 0.03, 16] },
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
