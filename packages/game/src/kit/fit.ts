/** How large uploads come out. */
import type { Vec3 } from '../math/vector.ts';
import type { Asset, AssetKind, Facing, Fit, ModelFacts } from '../protocol/asset.ts';

const PLACED_SIZE_M = 2.5;
const AVATAR_HEIGHT_M = 1.7;
/** The built-in car's length, and the built-in plane's wingspan. */
const VEHICLE_SIZE_M = { car: 4, plane: 8 };
/** A model that lies flat would otherwise become an avatar of any width. */
const AVATAR_LONGEST_M = 3;
const YAW_TO_FRONT: Record<Facing, number> = { '+z': 0, '-z': Math.PI, '+x': -Math.PI / 2, '-x': Math.PI / 2 };

export function longestSide({ size }: Pick<ModelFacts, 'size'>): number {
  return Math.max(...size);
}

export function fitModel(facts: ModelFacts, kind: AssetKind, facing: Facing): Fit {
  const { min, size } = facts;
  const offset: Vec3 = [0 - min[0] - size[0] / 2, 0 - min[1], 0 - min[2] - size[2] / 2];
  if (kind === 'scenery') return { offset, yaw: 0, scale: 1 };
  const longest = longestSide(facts);
  const scale =
    kind === 'avatar'
      ? Math.min(AVATAR_HEIGHT_M / size[1], AVATAR_LONGEST_M / longest)
      : VEHICLE_SIZE_M[kind] / longest;
  return { offset, yaw: YAW_TO_FRONT[facing], scale };
}

/** The scale of a newly placed object. Pass its upload, or nothing for a built-in asset. */
export function defaultScale(upload: Asset | undefined): Vec3 {
  const scale = upload?.kind === 'scenery' ? PLACED_SIZE_M / longestSide(upload) : 1;
  return [scale, scale, scale];
}
