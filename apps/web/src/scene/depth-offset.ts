/** Material settings that keep a flat thing on top of the ground from any distance. A higher layer covers a lower. */
export function depthOffset(layer: number) {
  return { polygonOffset: true, polygonOffsetFactor: -layer / 2, polygonOffsetUnits: -2 * layer };
}
