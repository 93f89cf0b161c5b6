import { Vector3, Vector4 } from 'three';
import { BONE_FLOATS, ROW_FLOATS } from './pose-sheet.ts';

/** A puppet's vertices in the world, worked out as its shader does. */
export function puppetPoints(puppet) {
  const { position, strings } = puppet.troupe.root.children[0].geometry.attributes;
  const row = new Float32Array(ROW_FLOATS);
  puppet.writePose(row, 0);
  const movedBy = (bone, vertex) => {
    const point = new Vector4(position.getX(vertex), position.getY(vertex), position.getZ(vertex), 1);
    return new Vector3(...[0, 4, 8].map((at) => new Vector4().fromArray(row, bone * BONE_FLOATS + at).dot(point)));
  };
  return Array.from({ length: position.count }, (_, vertex) =>
    movedBy(strings.getX(vertex), vertex).lerp(movedBy(strings.getY(vertex), vertex), strings.getZ(vertex)),
  );
}

/** What the renderer would draw of a theatre: an entry for each call, with its triangles. */
export function drawCalls(theatre) {
  const calls = [];
  const draw = ({ geometry }) =>
    geometry.instanceCount && calls.push((geometry.instanceCount * geometry.index.count) / 3);
  theatre.root.traverseVisible((batch) => {
    if (!batch.isMesh) return;
    if (batch.castShadow) {
      batch.onBeforeShadow();
      draw(batch);
      batch.onAfterShadow();
    }
    draw(batch);
  });
  return calls;
}
