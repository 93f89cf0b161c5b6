export const QUALITY_NAMES = ['low', 'medium', 'high'] as const;

export type QualityName = (typeof QUALITY_NAMES)[number];

export interface Quality {
  maxPixelRatio: number;
  /** A larger canvas is drawn with this many pixels, and stretched. */
  maxPixels: number;
  antialias: boolean;
  /** The side of the sun's shadow map. With 0, players get a blob of shade instead. */
  shadowMapPx: number;
  /** Cells along one side of a terrain patch: the more, the further full detail reaches. */
  patchCells: number;
  /** How far from the player grass and flowers are drawn. */
  coverRadiusM: number;
  /** A placed object, and each part of a piece, is drawn up to this many times its own radius away. */
  objectReachRadii: number;
  /** For all of the kit's pieces in a frame, shadows included. */
  objectTriangles: number;
  anisotropy: number;
  /** How many avatars and vehicles are drawn in full, and how many more at the middle level of detail. */
  fullFigures: number;
  middleFigures: number;
  /** What uploaded avatars may cost, shadows included. Uploaded vehicles get a third as much again. */
  uploadTriangles: number;
  uploadCalls: number;
}

/** `low` is meant to be playable on a software renderer. */
export const QUALITIES: Record<QualityName, Quality> = {
  low: {
    maxPixelRatio: 1,
    maxPixels: 400_000,
    antialias: false,
    shadowMapPx: 0,
    patchCells: 14,
    coverRadiusM: 20,
    objectReachRadii: 250,
    objectTriangles: 60_000,
    anisotropy: 1,
    fullFigures: 6,
    middleFigures: 14,
    uploadTriangles: 60_000,
    uploadCalls: 30,
  },
  medium: {
    maxPixelRatio: 1.75,
    maxPixels: 2_100_000,
    antialias: true,
    shadowMapPx: 1024,
    patchCells: 24,
    coverRadiusM: 42,
    objectReachRadii: 400,
    objectTriangles: 220_000,
    anisotropy: 4,
    fullFigures: 12,
    middleFigures: 24,
    uploadTriangles: 100_000,
    uploadCalls: 36,
  },
  high: {
    maxPixelRatio: 2,
    maxPixels: 5_200_000,
    antialias: true,
    shadowMapPx: 2048,
    patchCells: 32,
    coverRadiusM: 62,
    objectReachRadii: 700,
    objectTriangles: 700_000,
    anisotropy: 8,
    fullFigures: 40,
    middleFigures: 80,
    uploadTriangles: 600_000,
    uploadCalls: 160,
  },
};
