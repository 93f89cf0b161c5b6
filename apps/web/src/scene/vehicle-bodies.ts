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

const UNIT_BOX = new BoxGeometry(2, 2, 2);
const UNIT_WHEEL = new CylinderGeometry(1, 1, 0.7, 10).rotateZ(Math.PI / 2);
const STAND_IN_PAINT = new MeshLambertMaterial({ name: 'paint' });
const STAND_IN_TYRE = new MeshLambertMaterial({ color: '#39424e' });
/** Nothing collides with a frozen vehicle, and it looks that way. */
const FROZEN = new MeshLambertMaterial({ color: '#cfeaff', transparent: true, opacity: 0.55 });

export interface VehicleBody {
  readonly root: Object3D;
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
  const coats = new Map<Material, Material>();
  for (const part of drawablesOf(root)) {
    part.castShadow = !vehicle.frozen;
    const coat = coats.get(part.material) ?? coatOf(part.material, vehicle, isUpload);
    if (coat) coats.set(part.material, coat);
    part.material = vehicle.frozen ? FROZEN : (coat ?? part.material);
  }
  const wheels: Object3D[] = [];
  root.traverse((part) => /^wheel-\d+$/.test(part.name) && wheels.push(part));
  // A wheel spins about its axle first, and is then steered.
  for (const wheel of wheels) wheel.rotation.order = 'YXZ';
  return {
    root,
    wheels,
    wheelRadiusM: (isUpload && wheels[0]?.position.y) || VEHICLE_BODIES[vehicle.kind].wheelRadiusM,
    propellers: root.getObjectsByProperty('name', 'propeller'),
    dispose() {
      for (const coat of coats.values()) coat.dispose();
    },
  };
}

/** A tint multiplies all of an upload, and replaces a built-in vehicle's paint. Null to leave the material as it is. */
function coatOf(material: Material, { id, tint }: Looks, isUpload: boolean): Material | null {
  if (isUpload ? !tint : material.name !== 'paint') return null;
  const color = new Color(tint ?? PAINTS[id % PAINTS.length]);
  const coat = material.clone() as Material & { color: Color };
  coat.color.copy(isUpload ? color.multiply(coat.color) : color);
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
