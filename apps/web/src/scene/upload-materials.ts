/** Suits an upload's materials to a world with a sun and a sky light, but nothing to reflect. */
import {
  type Material,
  MeshLambertMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Object3D,
  PointsMaterial,
} from 'three';
import { type Drawable, drawablesOf } from './drawable.ts';

/** A metal shows only what it reflects, so a pure one would be black. */
const MAX_METALNESS = 0.3;
/** A highlight on anything rougher is too faint to be worth its cost. */
const MATT_FROM_ROUGHNESS = 0.6;
/** Real refraction would draw the whole world a second time. */
const GLASS_OPACITY = 0.35;
const POINT_SIZE_PX = 4;
const ANISOTROPY = 4;

/** What matt and glossy materials have in common. */
const SHARED_FIELDS = [
  'name',
  'color',
  'map',
  'vertexColors',
  'flatShading',
  'side',
  'transparent',
  'opacity',
  'alphaTest',
  'depthWrite',
  'emissive',
  'emissiveMap',
  'emissiveIntensity',
  'normalMap',
  'normalScale',
  'aoMap',
  'aoMapIntensity',
] as const;

export function adaptMaterials(scene: Object3D): void {
  const adapted = new Map<Material, Material>();
  for (const part of drawablesOf(scene)) {
    const material = adapted.get(part.material) ?? adapt(part);
    adapted.set(part.material, material);
    part.material = material;
  }
}

function adapt({ material: source, geometry }: Drawable): Material {
  if (source instanceof PointsMaterial) source.size = POINT_SIZE_PX;
  if (!(source instanceof MeshStandardMaterial)) return source;
  const material = withFinishOf(source);
  material.setValues(Object.fromEntries(SHARED_FIELDS.map((field) => [field, source[field]])));
  if (material.map) material.map.anisotropy = ANISOTROPY;
  // Baking drops tangents, and those that the shader derives point the other way.
  if (geometry.hasAttribute('tangent')) material.normalScale.y *= -1;
  if (source instanceof MeshPhysicalMaterial && source.transmission > 0) {
    const opacity = source.opacity * (1 - source.transmission * (1 - GLASS_OPACITY));
    material.setValues({ transparent: true, depthWrite: false, opacity });
  }
  return material;
}

function withFinishOf({ roughness, roughnessMap, metalness, metalnessMap }: MeshStandardMaterial) {
  if (roughness >= MATT_FROM_ROUGHNESS && !roughnessMap) return new MeshLambertMaterial();
  return new MeshStandardMaterial({ roughness, roughnessMap, metalness: metalness * MAX_METALNESS, metalnessMap });
}
