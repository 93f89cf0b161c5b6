/** What a vehicle can be drawn as: its model, painted, or plain boxes that stand in for it. */
import { PAINTS } from '@wingyard/art/catalog';
import { VEHICLE_BODIES, type VehicleKind, type VehicleView } from '@wingyard/game';
import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  Group,
  type Material,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
} from 'three';
import { drawablesOf } from './drawable.ts';
import type { Model } from './model-library.ts';
import { FINISHES } from './puppets/theatre.ts';

const UNIT_BOX = new BoxGeometry(2, 2, 2);
const UNIT_WHEEL = new CylinderGeometry(1, 1, 0.7, 10).rotateZ(Math.PI / 2);
const STAND_IN_PAINT = new MeshLambertMaterial({ name: 'paint' });
const STAND_IN_TYRE = new MeshLambertMaterial({ color: '#39424e' });

export interface VehicleBody {
  readonly root: Object3D;
  readonly parts: readonly Object3D[];
  readonly paint: Color;
  readonly isFrozen: boolean;
  readonly wheels: readonly Object3D[];
  readonly wheelRadiusM: number;
  readonly propellers: readonly Object3D[];
  /** Frees its paint. All else is shared. */
  dispose(): void;
}

type Looks = Pick<VehicleView, 'id' | 'kind' | 'tint' | 'frozen'>;

export function createVehicleBody(vehicle: Looks, model: Model | null): VehicleBody {
  const root = model?.scene.clone() ?? createStandIn(vehicle.kind);
  const isUpload = model?.isUpload ?? false;
  const takesPaint = ({ name }: Material) => (isUpload ? vehicle.tint !== null : name === 'paint');
  const coats = new Map<Material, Material>();
  const parts = drawablesOf(root);
  const paint = new Color(vehicle.tint ?? PAINTS[vehicle.id % PAINTS.length]);
  for (const part of parts) {
    part.castShadow = !vehicle.frozen;
    const coat =
      coats.get(part.material) ?? (takesPaint(part.material) ? coatOf(part.material, paint, isUpload) : null);
    if (coat) coats.set(part.material, coat);
    part.material = vehicle.frozen ? FINISHES.frozen : (coat ?? part.material);
  }
  const wheels: Object3D[] = [];
  root.traverse((part) => /^wheel-\d+$/.test(part.name) && wheels.push(part));
  // A wheel spins about its axle first, and is then steered.
  for (const wheel of wheels) wheel.rotation.order = 'YXZ';
  return {
    root,
    parts,
    paint,
    isFrozen: vehicle.frozen,
    wheels,
    wheelRadiusM: (isUpload && wheels[0]?.position.y) || VEHICLE_BODIES[vehicle.kind].wheelRadiusM,
    propellers: root.getObjectsByProperty('name', 'propeller'),
    dispose() {
      for (const coat of coats.values()) coat.dispose();
    },
  };
}

/** A tint multiplies all of an upload, and replaces a built-in vehicle's paint. */
function coatOf(material: Material, paint: Color, isUpload: boolean): Material {
  const coat = material.clone() as Material & { color: Color };
  if (isUpload) coat.color.multiply(paint);
  else coat.color.copy(paint);
  return coat;
}

function createStandIn(kind: VehicleKind): Object3D {
  const { boxes, wheels, wheelRadiusM } = VEHICLE_BODIES[kind];
  const root = new Group();
  for (const { centre, halfSize } of boxes) {
    const box = new Mesh(UNIT_BOX, STAND_IN_PAINT);
    box.position.set(...centre);
    box.scale.set(...halfSize);
    root.add(box);
  }
  for (const [index, [x, z]] of wheels.entries()) {
    const wheel = new Mesh(UNIT_WHEEL, STAND_IN_TYRE);
    wheel.name = `wheel-${index}`;
    wheel.position.set(x, wheelRadiusM, z);
    wheel.scale.setScalar(wheelRadiusM);
    root.add(wheel);
  }
  return root;
}
