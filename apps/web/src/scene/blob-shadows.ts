import { heightAt, type Terrain, VEHICLE_BODIES, type Vec3, type VehicleKind } from '@wingyard/game';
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
import { depthOffset } from './depth-offset.ts';
import { groundNormal } from './ground-normal.ts';

const MAX_BLOBS = 128;
const RADIUS_M = 0.6;
const PROBE_START_M = 0.6;
const PROBE_LENGTH_M = 6;
const VEHICLE_PROBE_LENGTH_M = 40;
const VEHICLE_MARGIN_M = 0.55;
const PROBE_RADIUS_M = 0.05;
const ON_TERRAIN_WITHIN_M = 0.15;
/** Clears the ground's markings. */
const LIFT_M = 0.065;

/** A patch of shade under players, vehicles and props, where there is no shadow map. It shows where a jump will land. */
export class BlobShadows {
  readonly root = new InstancedMesh(
    createBlob(),
    new MeshBasicMaterial({
      color: '#10283c',
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      ...depthOffset(4),
    }),
    MAX_BLOBS,
  );
  private readonly pose = new Object3D();
  /** These two are what the last probe found. */
  private readonly floor = new Vector3();
  private readonly normal = new Vector3();
  private readonly probeFrom: Vec3 = [0, 0, 0];
  private readonly probeTo: Vec3 = [0, 0, 0];

  constructor() {
    this.root.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.root.count = 0;
  }

  /** Shades whatever lies under a player's feet or a prop, less the further down it is. */
  addBelow(feet: Vector3, terrain: Terrain, sweep: SweepBall, widthM = 2 * RADIUS_M): void {
    const nearness = this.probe(feet, PROBE_LENGTH_M, terrain, sweep);
    this.add(this.floor, (nearness * widthM) / (2 * RADIUS_M), this.normal);
  }

  /** For someone who stands on something, and so needs no probe. */
  addAtFeet(feet: Vector3, terrain: Terrain): void {
    this.findSlope(feet, terrain);
    this.add(feet, 1 - PROBE_START_M / PROBE_LENGTH_M, this.normal);
  }

  /** One blob for each of its boxes. From the air it shows a pilot how near the ground is. */
  addBelowVehicle(kind: VehicleKind, vehicle: Object3D, terrain: Terrain, sweep: SweepBall): void {
    const nearness = this.probe(vehicle.position, VEHICLE_PROBE_LENGTH_M, terrain, sweep);
    const size = vehicle.scale.x * Math.sqrt(nearness);
    for (const { centre, halfSize } of VEHICLE_BODIES[kind].boxes) {
      this.layFlat(this.floor, this.normal);
      this.pose.rotateY(vehicle.rotation.y).translateZ(centre[2] * size);
      this.pose.scale.set(halfSize[0] + VEHICLE_MARGIN_M, 1, halfSize[2] + VEHICLE_MARGIN_M);
      this.pose.scale.multiplyScalar(size / RADIUS_M);
      this.commit();
    }
  }

  add(place: Vector3Like, scale: number, normal = this.pose.up): void {
    this.layFlat(place, normal);
    this.pose.scale.setScalar(scale);
    this.commit();
  }

  /** Finds the floor and its slope. The result falls from 1 to 0 over the probe's length. */
  private probe(above: Vector3, probeM: number, terrain: Terrain, sweep: SweepBall): number {
    const { floor, probeFrom, probeTo } = this;
    above.toArray(probeFrom);
    above.toArray(probeTo);
    probeFrom[1] += PROBE_START_M;
    probeTo[1] = probeFrom[1] - probeM;
    const share = sweep(probeFrom, probeTo, PROBE_RADIUS_M);
    floor.copy(above).setY(probeFrom[1] - share * probeM - PROBE_RADIUS_M);
    this.findSlope(floor, terrain);
    return 1 - share;
  }

  /** Anything but the terrain is taken to be level. */
  private findSlope({ x, y, z }: Vector3, terrain: Terrain): void {
    if (y - heightAt(terrain, x, z) < ON_TERRAIN_WITHIN_M) groundNormal(terrain, x, z, this.normal);
    else this.normal.copy(this.pose.up);
  }

  private layFlat({ x, y, z }: Vector3Like, normal: Vector3): void {
    this.pose.position.set(x, y + LIFT_M, z);
    this.pose.quaternion.setFromUnitVectors(this.pose.up, normal);
  }

  /** Blobs past the limit are left out. */
  private commit(): void {
    if (this.root.count === MAX_BLOBS) return;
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
