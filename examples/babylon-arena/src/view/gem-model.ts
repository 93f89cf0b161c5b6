import { CreatePolyhedron } from '@babylonjs/core/Meshes/Builders/polyhedronBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { GEM_REACH } from '../move.ts';
import { distance, type Vector } from '../vector.ts';
import type { Sparks } from './sparks.ts';
import { paint, ring } from './stage.ts';

const OCTAHEDRON = 1;
const GOLD = '#ffc022';
/** A gem that the server has not awarded by then grows back. */
const HIDE_SECONDS = 1;

export class GemModel {
  private readonly mesh: Mesh;
  private readonly position: Vector;
  private readonly sparks: Sparks;
  /** Seconds since it appeared: negative while it is hidden. */
  private age = 0;

  constructor({ position, value }: { position: Vector; value: number }, sparks: Sparks) {
    const size = value > 1 ? 0.5 : 0.32;
    this.position = [...position];
    this.sparks = sparks;
    this.mesh = paint(CreatePolyhedron('gem', { type: OCTAHEDRON, size, sizeY: size * 1.9 }), GOLD, 0.3);
    if (value > 1) ring(1.05, 0.09, GOLD).parent = this.mesh;
  }

  /** The player's own touch pops a gem at once. The score follows a round trip later, from the server. */
  draw(collector: Vector | null, seconds: number): void {
    this.age += seconds;
    if (collector && distance(collector, this.position) < GEM_REACH) this.pop();
    this.mesh.position.set(this.position[0], 1.3 + 0.15 * Math.sin(this.age * 3), this.position[1]);
    this.mesh.rotation.y = this.age * 2;
    this.mesh.scaling.setAll(Math.max(0, Math.min(1, this.age * 5)));
  }

  dispose(): void {
    this.pop();
    this.mesh.dispose();
  }

  private pop(): void {
    if (this.age < 0) return;
    this.sparks.burst(this.position, GOLD, 8, 6);
    this.age = -HIDE_SECONDS;
  }
}
