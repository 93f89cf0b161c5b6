/** One hover-craft and its name tag. It draws a pose, and cannot tell a predicted one from an interpolated one. */
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Pose } from '../game.ts';
import { CRAFT_RADIUS } from '../move.ts';
import { element, setText } from './page.ts';
import { paint, ring } from './stage.ts';

const TURN_PER_SECOND = 16;

export class CraftModel {
  private readonly root = new TransformNode('craft');
  private readonly tag = element('tags').appendChild(document.createElement('bdi'));

  constructor(colour: string, isOwn: boolean) {
    const blob = (x: number, y: number, z: number) =>
      CreateSphere('part', { diameterX: x, diameterY: y, diameterZ: z, segments: 8 });
    this.attach(ring(CRAFT_RADIUS, isOwn ? 0.16 : 0.07, colour), 0, -0.3, 0);
    this.attach(paint(blob(1.3, 0.6, 2.2), colour, 0.08), 0, 0, 0.15);
    this.attach(paint(blob(0.7, 0.6, 1), '#14123a'), 0, 0.25, 0.3);
    for (const side of [-0.7, 0.7]) {
      this.attach(paint(blob(0.5, 0.5, 1.3), '#f2f4ff'), side, 0.1, -0.45);
      this.attach(paint(blob(0.32, 0.32, 0.6), colour, 1), side, 0.1, -1.1);
    }
    this.tag.style.color = colour;
    this.tag.classList.toggle('you', isOwn);
  }

  draw(pose: Pose, { name, isAway }: { name: string; isAway: boolean }, seconds: number): void {
    const { position, rotation, scaling } = this.root;
    const offCourse = Math.atan2(...pose.facing) - rotation.y;
    const turn = Math.atan2(Math.sin(offCourse), Math.cos(offCourse));
    const ease = 1 - Math.exp(-TURN_PER_SECOND * seconds);
    position.set(pose.position[0], 0.6 + 0.06 * Math.sin(performance.now() / 200), pose.position[1]);
    rotation.y += pose.stunSteps > 0 && !isAway ? 18 * seconds : turn * ease;
    rotation.z += (-0.5 * Math.sin(turn) - rotation.z) * ease;
    scaling.z += ((pose.dashSteps > 0 ? 1.4 : 1) - scaling.z) * ease;
    for (const part of this.root.getChildMeshes()) part.visibility = isAway ? 0.3 : 1;

    const onScreen = Vector3.TransformCoordinates(
      position.add(new Vector3(0, 1.2, 0.8)),
      this.root.getScene().getTransformMatrix(),
    );
    this.tag.style.left = `${50 + 50 * onScreen.x}%`;
    this.tag.style.top = `${50 - 50 * onScreen.y}%`;
    this.tag.classList.toggle('away', isAway);
    setText(this.tag, name);
  }

  dispose(): void {
    this.root.dispose();
    this.tag.remove();
  }

  private attach(part: Mesh, x: number, y: number, z: number): void {
    part.parent = this.root;
    part.position.set(x, y, z);
  }
}
