/** Draws a Quay. It changes nothing in it. */
import type { Pose } from '@wingyard/net';
import {
  Color,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Quaternion,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { Crate } from '../play/crate.ts';
import type { Piece } from '../play/piece.ts';
import type { Quay } from '../play/quay.ts';
import { Walker } from '../play/walker.ts';
import { carModel, crateModel, type Model, walkerModel } from './models.ts';
import { createScenery, SEA } from './scenery.ts';

const SEAT = new Vector3(0, 0.75, -0.35);
const CAMERA_DIRECTION = new Vector3(0, 0.74, 0.67);
const FOLLOW_PER_S = 4;

export class Stage {
  private readonly quay: Quay;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(34, 1, 5, 150);
  private readonly focus = new Vector3();
  private readonly models = new Map<Piece, Model>();

  constructor(canvas: HTMLCanvasElement, quay: Quay) {
    this.quay = quay;
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.scene.background = new Color(SEA);
    this.scene.add(createScenery(), new HemisphereLight('#dfeaff', '#c9a27a', 1.7), createSun());
    this.resize();
    addEventListener('resize', () => this.resize());
  }

  /** `share` is from `Quay.advance`. */
  draw(elapsedMs: number, share: number): void {
    const { quay } = this;
    const { pieces } = quay;
    for (const [piece, { group }] of this.models) {
      if (pieces.includes(piece)) continue;
      group.removeFromParent();
      this.models.delete(piece);
    }
    for (const piece of pieces) {
      const { group, animate } = this.modelOf(piece);
      const { position, rotation } = piece.correction.smooth(between(piece.before, piece.now, share), elapsedMs);
      group.position.fromArray(position);
      group.quaternion.fromArray(rotation);
      if (piece instanceof Walker && piece.isRiding) {
        const car = this.modelOf(quay.car).group;
        group.position.copy(SEAT).applyQuaternion(car.quaternion).add(car.position);
        group.quaternion.copy(car.quaternion);
      }
      animate(elapsedMs / 1000);
    }
    this.follow(elapsedMs / 1000);
    this.renderer.render(this.scene, this.camera);
  }

  private modelOf(piece: Piece): Model {
    const { quay } = this;
    let model = this.models.get(piece);
    if (model) return model;
    if (piece instanceof Walker) model = walkerModel(piece, () => quay.walkers.get(piece)?.isFrozen ?? false);
    else model = piece instanceof Crate ? crateModel(piece) : carModel(quay.car);
    this.models.set(piece, model);
    this.scene.add(model.group);
    return model;
  }

  /** A wide screen shows the whole quay and barely moves. A narrow one stands further off, and follows the player. */
  private follow(seconds: number): void {
    const { camera, focus } = this;
    const { me } = this.quay;
    const isNarrow = camera.aspect < 1.2;
    if (me) {
      const { x, z } = this.modelOf(me).group.position;
      focus.lerp(new Vector3(x * (isNarrow ? 0.85 : 0.2), 0, z * 0.3 - 1.6), 1 - Math.exp(-FOLLOW_PER_S * seconds));
    }
    camera.position.copy(focus).addScaledVector(CAMERA_DIRECTION, isNarrow ? 46 : 31);
    camera.lookAt(focus);
  }

  private resize(): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
  }
}

function between(from: Pose, to: Pose, share: number): Pose {
  const position = new Vector3(...from.position).lerp(new Vector3(...to.position), share);
  const { x, y, z, w } = new Quaternion(...from.rotation).slerp(new Quaternion(...to.rotation), share);
  return { position: position.toArray(), rotation: [x, y, z, w] };
}

function createSun(): DirectionalLight {
  const sun = new DirectionalLight('#fff0d6', 2.1);
  sun.position.set(-14, 20, 9);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.normalBias = 0.04;
  sun.shadow.radius = 2.5;
  Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20, far: 60 });
  return sun;
}
