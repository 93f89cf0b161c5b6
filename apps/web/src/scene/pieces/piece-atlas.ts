/** Every kit piece's corners in one texture. The vertex shader reads them there, so one call draws unlike pieces. */
import { type Color, DataTexture, FloatType, RGBAFormat } from 'three';
import type { Corner, Detail, PieceForm } from './piece-form.ts';

export const CORNERS_PER_ROW = 512;
/** Position and surface, then normal and colour. */
const TEXELS_PER_CORNER = 2;
const FLOATS_PER_CORNER = 4 * TEXELS_PER_CORNER;
const FIRST_ROWS = 32;

/** Where one piece lies in the atlas. */
export interface AtlasEntry {
  readonly firstCorner: number;
  readonly details: readonly Detail[];
}

export class PieceAtlas {
  /** The texture is replaced when it is full. */
  readonly uniform = { value: blankTexture(FIRST_ROWS) };
  private corners = 0;

  add({ corners, details }: PieceForm): AtlasEntry {
    const firstCorner = this.corners;
    this.corners += corners.length;
    while (this.corners * FLOATS_PER_CORNER > this.floats.length) this.grow();
    this.floats.set(corners.flatMap(floatsOf), firstCorner * FLOATS_PER_CORNER);
    this.uniform.value.needsUpdate = true;
    return { firstCorner, details };
  }

  private get floats(): Float32Array {
    return this.uniform.value.image.data as Float32Array;
  }

  private grow(): void {
    const { floats } = this;
    this.uniform.value.dispose();
    this.uniform.value = blankTexture(2 * this.uniform.value.image.height);
    this.floats.set(floats);
  }
}

function blankTexture(rows: number): DataTexture {
  const floats = new Float32Array(rows * CORNERS_PER_ROW * FLOATS_PER_CORNER);
  return new DataTexture(floats, CORNERS_PER_ROW * TEXELS_PER_CORNER, rows, RGBAFormat, FloatType);
}

function floatsOf({ position, surface, normal, color }: Corner): number[] {
  return [...position, surface, ...normal, packed(color)];
}

/** Three bytes, which a float holds exactly. Each is a square root, or dark colours would come in steps. */
function packed({ r, g, b }: Color): number {
  const byte = (linear: number) => Math.round(255 * Math.sqrt(Math.min(1, linear)));
  return (byte(r) << 16) | (byte(g) << 8) | byte(b);
}
