/** The light, the floor, the wall, the bumpers and the skyline: all that never changes. */
import { GlowLayer } from '@babylonjs/core/Layers/glowLayer.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder.js';
import { CreateTorus } from '@babylonjs/core/Meshes/Builders/torusBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { ARENA_RADIUS, BUMPER_RADIUS, BUMPERS, STARTING_PADS } from '../move.ts';
import { COLOURS } from './page.ts';

const materials = new Map<string, StandardMaterial>();

/** `glow` runs from 0, lit only, to 1, a neon tube. */
export function paint(mesh: Mesh, hex: string, glow = 0): Mesh {
  const key = `${hex} ${glow}`;
  if (!materials.has(key)) {
    const material = new StandardMaterial(key);
    material.diffuseColor = Color3.FromHexString(hex).scale(1 - glow);
    material.emissiveColor = Color3.FromHexString(hex).scale(glow);
    material.specularColor.setAll(0.25);
    materials.set(key, material);
  }
  mesh.material = materials.get(key) as StandardMaterial;
  return mesh;
}

export function ring(radius: number, thickness: number, hex: string): Mesh {
  return paint(CreateTorus('ring', { diameter: radius * 2, thickness, tessellation: radius > 5 ? 64 : 24 }), hex, 1);
}

export function buildStage(scene: Scene): void {
  scene.fogColor = Color3.FromHexString('#0b0828');
  scene.clearColor = scene.fogColor.toColor4();
  scene.fogMode = Scene.FOGMODE_LINEAR;
  scene.fogStart = 55;
  scene.fogEnd = 110;
  new HemisphericLight('sky', new Vector3(-0.5, 1, -0.2)).groundColor = new Color3(0.25, 0.1, 0.45);
  new GlowLayer('glow', scene, { blurKernelSize: 48 }).intensity = 0.8;
  buildFloor();
  buildSkyline();

  const base = { diameterTop: ARENA_RADIUS * 2 + 2, diameterBottom: ARENA_RADIUS * 2, height: 2, tessellation: 64 };
  paint(CreateCylinder('base', base), '#231a52').position.y = -1.05;
  ring(ARENA_RADIUS + 0.1, 0.2, '#6f5bff').position.y = 0.5;
  ring(ARENA_RADIUS + 1, 0.1, '#ff3d9e');

  for (const [seat, [x, z]] of STARTING_PADS.entries()) {
    const pad = CreateTorus('pad', { diameter: 3.6, thickness: 0.1, tessellation: 6 });
    paint(pad, COLOURS[seat] as string, 0.15).position.set(x, 0, z);
  }
  for (const [x, z] of BUMPERS) {
    const shape = { diameterTop: BUMPER_RADIUS * 1.6, diameterBottom: BUMPER_RADIUS * 2, height: 1.2 };
    paint(CreateCylinder('bumper', shape), '#3b2c8f').position.set(x, 0.6, z);
    ring(BUMPER_RADIUS, 0.16, '#6f5bff').position.set(x, 0.4, z);
    ring(BUMPER_RADIUS * 0.55, 0.12, '#ff3d9e').position.set(x, 1.2, z);
  }
}

/** Towers far below the arena, to give it height. */
function buildSkyline(): void {
  for (let index = 0; index < 40; index++) {
    const radius = 24 + ((index * 7) % 23);
    const tower = paint(CreateCylinder('tower', { diameter: 4, height: 40, tessellation: 6 }), '#191245');
    tower.position.set(radius * Math.sin(index * 2.4), -28 - ((index * 5) % 11), 8 + radius * Math.cos(index * 2.4));
    const rim = CreateTorus('rim', { diameter: 4, thickness: 0.14, tessellation: 6 });
    paint(rim, index % 3 ? '#33299a' : '#86226a', 1).position = tower.position.add(new Vector3(0, 20, 0));
    rim.rotation.y = Math.PI / 2;
  }
}

function buildFloor(): void {
  const size = 1024;
  const texture = new DynamicTexture('floor', size, null, true);
  const pen = texture.getContext();
  const shade = pen.createRadialGradient(size / 2, size / 2, 0, size / 2, size / 2, size / 2);
  shade.addColorStop(0, '#232069');
  shade.addColorStop(0.85, '#100e38');
  shade.addColorStop(1, '#281a70');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = '#7f8cff2a';
  for (let at = 0; at < size; at += size / 16) {
    pen.fillRect(at - 1, 0, 2, size);
    pen.fillRect(0, at - 1, size, 2);
  }
  pen.strokeStyle = '#7f8cff55';
  pen.lineWidth = 5;
  for (const share of [0.09, 0.36]) {
    pen.beginPath();
    pen.arc(size / 2, size / 2, size * share, 0, 2 * Math.PI);
    pen.stroke();
  }
  texture.update();

  const material = new StandardMaterial('floor');
  material.diffuseTexture = texture;
  material.specularColor.setAll(0);
  const floor = CreateDisc('floor', { radius: ARENA_RADIUS + 0.2, tessellation: 64 });
  floor.rotation.x = Math.PI / 2;
  floor.material = material;
}
