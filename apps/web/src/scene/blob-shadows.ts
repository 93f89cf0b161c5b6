import { heightAt, type Terrain } from '@wingyard/game';
import {
  Float32BufferAttribute,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  RingGeometry,
  Vector3,
  type Vector3Like,
} from 'three';
import type { SweepBall } from './chase-camera.ts';
import { groundNormal } from './ground-normal.ts';

const MAX_BLOBS = 48;
const RADIUS_M = 0.6;
const PROBE_START_M = 0.6;
const PROBE_LENGTH_M = 6;
const PROBE_RADIUS_M = 0.05;
const LIFT_M = 0.03;

/** A patch of shade under each player, for when there is no shadow map. It shows where a jump will land. */
export class BlobShadows {
  readonly root = new InstancedMesh(
    createBlob(),
    new MeshBasicMaterial({ color: '#10283c', vertexColors: true, transparent: true, depthWrite: false }),
    MAX_BLOBS,
  );
  private readonly pose = new Object3D();
  private readonly normal = new Vector3();

  constructor() {
    this.root.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.root.count = 0;
  }

  /** Shades whatever lies under a player's feet, less the further down it is. */
  addBelow({ x, y, z }: Vector3, terrain: Terrain, sweep: SweepBall): void {
    const top = y + PROBE_START_M;
    const share = sweep([x, top, z], [x, top - PROBE_LENGTH_M, z], PROBE_RADIUS_M);
    const floor = top - share * PROBE_LENGTH_M - PROBE_RADIUS_M;
    const isOnTerrain = floor - heightAt(terrain, x, z) < PROBE_RADIUS_M;
    const normal = isOnTerrain ? groundNormal(terrain, x, z, this.normal) : this.pose.up;
    this.add({ x, y: floor, z }, 1 - share, normal);
  }

  /** Blobs past the limit are left out. */
  add({ x, y, z }: Vector3Like, scale: number, normal = this.pose.up): void {
    if (this.root.count === MAX_BLOBS) return;
    this.pose.position.set(x, y + LIFT_M, z);
    this.pose.quaternion.setFromUnitVectors(this.pose.up, normal);
    this.pose.scale.setScalar(scale);
    this.pose.updateMatrix();
    this.root.setMatrixAt(this.root.count++, this.pose.matrix);
    this.root.instanceMatrix.needsUpdate = true;
  }
}

function createBlob(): RingGeometry {
  const disc = new RingGeometry(0, RADIUS_M, 14, 3).rotateX(-Math.PI / 2);
  const positions = disc.getAttribute('position');
  const colors: number[] = [];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const outward = Math.hypot(positions.getX(vertex), positions.getZ(vertex)) / RADIUS_M;
    colors.push(1, 1, 1, 0.36 * (1 - outward ** 3));
  }
  return disc.setAttribute('color', new Float32BufferAttribute(colors, 4));
}
