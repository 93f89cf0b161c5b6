import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Vector } from '../vector.ts';
import { paint } from './stage.ts';

const MAX_SPARKS = 100;
const LIFE_SECONDS = 0.5;

/** Glowing chips that fly apart and shrink away. */
export class Sparks {
  private readonly flying = new Map<Mesh, Vector3>();

  burst([x, z]: Vector, colour: string, count: number, speed: number): void {
    for (let left = count; left > 0 && this.flying.size < MAX_SPARKS; left--) {
      const spark = paint(CreateBox('spark', { size: 0.3 }), colour, 1);
      spark.position.set(x, 0.5, z);
      spark.rotation = Vector3.Random(0, Math.PI);
      this.flying.set(spark, Vector3.Random(-speed, speed));
    }
  }

  draw(seconds: number): void {
    for (const [spark, velocity] of this.flying) {
      spark.position.addInPlaceFromFloats(velocity.x * seconds, Math.abs(velocity.y) * seconds, velocity.z * seconds);
      spark.scaling.setAll(spark.scaling.x - seconds / LIFE_SECONDS);
      if (spark.scaling.x > 0) continue;
      spark.dispose();
      this.flying.delete(spark);
    }
  }
}
