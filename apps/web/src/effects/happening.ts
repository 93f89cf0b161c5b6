/** What dust and sound are made from. These objects are reused, so a witness keeps none past the frame. */
import type { VehicleView } from '@wingyard/game';
import { Vector3 } from 'three';
import type { Surface } from './surface.ts';

export type HappeningKind =
  | 'arrive'
  | 'step'
  | 'stroke'
  | 'ripple'
  | 'jump'
  | 'land'
  | 'splash'
  | 'board'
  | 'leave'
  | 'boost'
  | 'bump'
  | 'knock'
  | 'kick'
  | 'clack'
  | 'takeOff'
  | 'touchDown'
  | 'crash'
  | 'ditch'
  | 'sink';

/** Something that is over in a moment. */
export class Happening {
  kind: HappeningKind = 'step';
  readonly position = new Vector3();
  surface: Surface = 'grass';
  /** From 0 to 1. */
  strength = 1;
  /** A vehicle's scale, and otherwise 1. */
  scale = 1;
  /** A wreck's colour. */
  paint: string | number = 0;
}

/** How a vehicle is moving in this frame. */
export interface Motion {
  readonly vehicle: VehicleView;
  /** In metres a second. */
  readonly velocity: Readonly<Vector3>;
  /** What is under its wheels. */
  readonly surface: Surface;
  /** How hard its tyres slide, from 0 to 1. */
  readonly skid: number;
  readonly isBoosting: boolean;
  /** True if it did not travel here from where it last was. */
  readonly hasJumped: boolean;
}

export interface Witness {
  notice(happening: Readonly<Happening>): void;
  /** Called in each frame for each vehicle in view, with the same object for as long as it stays. */
  follow(motion: Motion): void;
}
