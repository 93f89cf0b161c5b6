import { MAX_EDIT_OBJECTS, type WorldObject } from '@wingyard/game';
import { type Box3, BoxGeometry, EdgesGeometry, type InterleavedBufferAttribute, Vector3 } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { matrixOf } from '../logic/transform.ts';

/** The ends of the edges of a box from 0 to 1. */
const EDGE_ENDS = new EdgesGeometry(new BoxGeometry().translate(0.5, 0.5, 0.5)).getAttribute('position');
const LOOK = { color: '#ffc83d', linewidth: 3, depthTest: false, transparent: true };

/** A bright box round each selected object, seen through everything, in one draw call. */
export class Outlines {
  private readonly ends = new Float32Array(MAX_EDIT_OBJECTS * EDGE_ENDS.count * 3);
  private readonly geometry = new LineSegmentsGeometry().setPositions(this.ends);
  readonly root = new LineSegments2(this.geometry, new LineMaterial(LOOK));

  constructor() {
    this.root.frustumCulled = false;
    this.root.renderOrder = 1000;
  }

  update(objects: readonly WorldObject[], localBox: (asset: string) => Box3): void {
    const end = new Vector3();
    let count = 0;
    for (const object of objects) {
      const box = localBox(object.asset);
      const size = box.getSize(new Vector3());
      const matrix = matrixOf(object);
      for (let index = 0; index < EDGE_ENDS.count; index++) {
        end.fromBufferAttribute(EDGE_ENDS, index).multiply(size).add(box.min).applyMatrix4(matrix);
        end.toArray(this.ends, 3 * count++);
      }
    }
    this.root.visible = count > 0;
    this.geometry.instanceCount = count / 2;
    (this.geometry.getAttribute('instanceStart') as InterleavedBufferAttribute).data.needsUpdate = true;
  }

  dispose(): void {
    this.geometry.dispose();
    this.root.material.dispose();
  }
}
