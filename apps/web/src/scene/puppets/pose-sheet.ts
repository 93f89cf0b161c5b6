/** The texture that tells the GPU how every puppet stands: one row for each, rewritten every frame. */
import { DataTexture, FloatType, RGBAFormat } from 'three';

export const MAX_BONES = 23;
/** A bone is the top three rows of its matrix, from the mesh's space to the world's. */
export const BONE_FLOATS = 12;
/** The row's last texel is its paint. */
export const PAINT_TEXEL = MAX_BONES * 3;
const ROW_TEXELS = PAINT_TEXEL + 1;
export const ROW_FLOATS = ROW_TEXELS * 4;
const FIRST_ROWS = 16;
/** The tallest texture that every GPU takes. No more puppets than this are drawn at once. */
export const MAX_ROWS = 2048;

export class PoseSheet {
  floats = new Float32Array(FIRST_ROWS * ROW_FLOATS);
  /** Shared by every puppet's material. */
  readonly uniform = { value: textureOf(this.floats) };

  /** Makes room for a frame's rows, which the caller then writes into `floats`. */
  open(rows: number): void {
    let height = this.uniform.value.image.height;
    if (rows > height) {
      while (height < rows) height *= 2;
      this.floats = new Float32Array(height * ROW_FLOATS);
      this.uniform.value.dispose();
      this.uniform.value = textureOf(this.floats);
    }
    if (rows > 0) this.uniform.value.needsUpdate = true;
  }
}

function textureOf(floats: Float32Array): DataTexture {
  return new DataTexture(floats, ROW_TEXELS, floats.length / ROW_FLOATS, RGBAFormat, FloatType);
}

/** Writes a 4 by 4 matrix's column-major elements as a bone. */
export function writeBone(elements: readonly number[], floats: Float32Array, at: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) floats[at + 4 * row + column] = elements[4 * column + row] as number;
  }
}
