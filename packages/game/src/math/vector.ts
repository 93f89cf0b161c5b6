/** `[x, y, z]` in metres, with Y up. */
export type Vec3 = [number, number, number];
