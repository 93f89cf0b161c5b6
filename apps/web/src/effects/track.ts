import type { Vec3, WorldView } from '@wingyard/game';
import type { HappeningKind } from './happening.ts';
import type { Surfaces } from './surface.ts';

/** What the track of a walker, a vehicle or a prop can ask of the world, and tell it. */
export interface TrackContext {
  readonly view: WorldView;
  readonly surfaces: Surfaces;
  /** The length of this frame, in seconds. */
  readonly dt: number;
  /** False while the view may jump, as just after a reconnection. A track then only catches up. */
  readonly isSteady: boolean;
  report(kind: HappeningKind, place: Readonly<Vec3>, strength: number, scale: number): void;
}

/** Sets `place`, and gives it back. */
export function setPlace(place: Vec3, x: number, y: number, z: number): Vec3 {
  place[0] = x;
  place[1] = y;
  place[2] = z;
  return place;
}
