/** What a vehicle can be drawn as: its model, painted, or plain boxes that stand in for it. */
import { PAINTS } from '@wingyard/art/catalog';
import { VEHICLE_BODIES, type VehicleKind } from '@wingyard/game';
import { BoxGeometry, CylinderGeometry, Group, type Material, Mesh, MeshLambertMaterial, type Object3D } from 'three';
import type { Model } from './model-library.ts';

const UNIT_BOX = new BoxGeometry(2, 2, 2);
const UNIT_WHEEL = new CylinderGeometry(1, 1, 0.7, 10).rotateZ(Math.PI / 2);
const STAND_IN_PAINT = new MeshLambertMaterial({ name: 'paint' });
const STAND_IN_TYRE = new MeshLambertMaterial({ color: '#39424e' });
/** Nothing collides with a frozen vehicle, and it looks that way. */
const FROZEN = new MeshLambertMaterial({ color: '#cfeaff', transparent: true, opacity: 0.55 });

/** For each `paint` material, a copy in every colour. */
const coats = new WeakMap<Material, Material[]>();

export interface VehicleBody {
  readonly root: Object3D;
  readonly wheels: readonly Object3D[];
  readonly propeller: Object3D | undefined;
}

/** It shares every geometry and material, so it has nothing to free. */
export function createVehicleBody(kind: VehicleKind, id: number, model: Model | null, frozen: boolean): VehicleBody {
  const root = model?.scene.clone() ?? createStandIn(kind);
  const wheels: Object3D[] = [];
  root.traverse((part) => {
    if (/^wheel-\d+$/.test(part.name)) wheels.push(part);
    if (!(part instanceof Mesh)) return;
    part.castShadow = !frozen;
    if (frozen) part.material = FROZEN;
    else if (part.material.name === 'paint') part.material = coatOf(part.material, id);
  });
  // A wheel spins about its axle first, and is then steered.
  for (const wheel of wheels) wheel.rotation.order = 'YXZ';
  return { root, wheels, propeller: root.getObjectByName('propeller') };
}

function coatOf(paint: MeshLambertMaterial, id: number): Material {
  const tint = (color: number) => {
    const coat = paint.clone();
    coat.color.set(color);
    return coat;
  };
  const all = coats.get(paint) ?? PAINTS.map(tint);
  coats.set(paint, all);
  return all[id % all.length] ?? paint;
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
