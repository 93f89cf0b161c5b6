/** The end of a vehicle. Its entity just goes, as it does on leaving view, so the authority says why. */
import { field } from '@wingyard/net';
import type { Vec3 } from '../math/vector.ts';
import { MAX_POSITION_M } from '../movement/grids.ts';
import { tint } from './building-fields.ts';
import { vehicleStateFields } from './vehicle-state-fields.ts';

/** Those within this distance are told: as far as any vehicle is in view. */
export const WRECK_NEWS_M = 600;

export interface Wreck {
  /** The id that it had. */
  readonly vehicle: number;
  /** False if it sank. A plane that flies into the sea has crashed. */
  readonly crashed: boolean;
  readonly position: Readonly<Vec3>;
  readonly scale: number;
  readonly tint: string | null;
}

export const wreckFields = {
  vehicle: vehicleStateFields.id,
  crashed: field.boolean(),
  position: field.vector3({ min: -MAX_POSITION_M, max: MAX_POSITION_M }),
  scale: vehicleStateFields.scale,
  tint,
};
