/** Affine transforms as glTF writes them: 16 numbers, column by column. */
import { MathUtils, type mat4, type vec3, type vec4 } from '@gltf-transform/core';
import type { Vec3 } from '@wingyard/game';

export type Matrix = number[];

export function compose(translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1]): Matrix {
  return MathUtils.compose(translation as vec3, rotation as vec4, scale as vec3, [] as unknown as mat4);
}

export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return inner.map((_, index) => {
    const row = index % 4;
    let sum = 0;
    for (let step = 0; step < 4; step++) {
      sum += (outer[step * 4 + row] as number) * (inner[index - row + step] as number);
    }
    return sum;
  });
}

/** Adds the transformed point, times `weight`, to `sum`. */
export function addTransformed(sum: Vec3, matrix: Matrix, point: Vec3, weight: number): void {
  const m = matrix as mat4;
  const x = point[0];
  const y = point[1];
  const z = point[2];
  sum[0] += weight * (m[0] * x + m[4] * y + m[8] * z + m[12]);
  sum[1] += weight * (m[1] * x + m[5] * y + m[9] * z + m[13]);
  sum[2] += weight * (m[2] * x + m[6] * y + m[10] * z + m[14]);
}

/** A mirror turns the order of a triangle's corners around. */
export function mirrors(matrix: Matrix): boolean {
  const m = matrix as mat4;
  const determinant =
    m[0] * (m[5] * m[10] - m[6] * m[9]) - m[4] * (m[1] * m[10] - m[2] * m[9]) + m[8] * (m[1] * m[6] - m[2] * m[5]);
  return determinant < 0;
}
