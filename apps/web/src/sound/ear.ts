/** Where the player listens from. As with voices, distance is from their body, and sides are the screen's. */
import { type Camera, Vector3 } from 'three';

/** A sound is at full volume within this share of its range. */
const FULL_VOLUME_SHARE = 0.04;
const FALL_OFF_POWER = 3;
/** A sound at one side is still faintly in the other ear. */
const WIDEST_PAN = 0.75;
/** Nearer than this, a sound moves to the middle. */
const BESIDE_M = 3;

export class Ear {
  readonly position = new Vector3();
  private readonly right = new Vector3(1, 0, 0);

  faceAs(camera: Camera): void {
    this.right.set(1, 0, 0).applyQuaternion(camera.quaternion);
  }

  /** From 1 close by to 0 at `rangeM`. It is half at about a quarter of the range. */
  gainOf(place: Readonly<Vector3>, rangeM: number): number {
    const nearness = (1 - this.position.distanceTo(place) / rangeM) / (1 - FULL_VOLUME_SHARE);
    return Math.min(1, Math.max(0, nearness)) ** FALL_OFF_POWER;
  }

  /** Negative on the left. */
  panOf(place: Readonly<Vector3>): number {
    const rightM = this.right.dot(place) - this.right.dot(this.position);
    return (WIDEST_PAN * rightM) / Math.max(BESIDE_M, this.position.distanceTo(place));
  }
}
