import { type Signal, signal } from '@preact/signals';
import {
  Box3,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { frontArrow } from './arrow.ts';

const SIZE_PX = 144;
const DRAWN_PER_FRAME = 3;
/** Uploads can be large, so only the first few that are wanted are loaded at once. */
const LOADING_AT_ONCE = 6;
const FIELD_OF_VIEW_DEG = 28;
const TO_EYE = new Vector3(0.75, 0.62, 1).normalize();
/** These rise towards +Z, so their slopes are seen from the other side. */
const SEEN_FROM_BEHIND = new Set(['ramp', 'stairs', 'ramp-corner']);
const TO_EYE_BEHIND = new Vector3(-TO_EYE.x, TO_EYE.y, -TO_EYE.z);

export interface Subject {
  asset: string;
  /** Which way the asset is said to face. With it, an arrow on the ground shows where the front should be. */
  facing?: string;
}

/** Pictures of assets, drawn a few a frame in a corner of the page's canvas, just before the world covers it. */
export class Thumbnails {
  private readonly renderer: WebGLRenderer;
  private readonly lookOf: (asset: string) => Object3D | null;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG);
  private readonly pictures = new Map<string, Signal<string | null>>();
  private wanted: Subject[] = [];

  constructor(renderer: WebGLRenderer, lookOf: (asset: string) => Object3D | null) {
    this.renderer = renderer;
    this.lookOf = lookOf;
    const sun = new DirectionalLight('#fff6e0', 1.9);
    sun.position.set(-0.4, 1, 0.8);
    this.scene.background = new Color('#cfe6f5');
    this.scene.add(new HemisphereLight('#ffffff', '#9c9480', 1.5), sun);
  }

  /** An image's address, or null until it has been wanted and drawn. */
  pictureOf({ asset, facing = '' }: Subject): Signal<string | null> {
    const key = `${asset} ${facing}`;
    const picture = this.pictures.get(key) ?? signal(null);
    this.pictures.set(key, picture);
    return picture;
  }

  /** Asks for a picture, until the returned function is called. */
  want(subject: Subject): () => void {
    this.wanted.push(subject);
    return () => {
      this.wanted = this.wanted.filter((other) => other !== subject);
    };
  }

  drawSome(): void {
    this.wanted = this.wanted.filter((subject) => this.pictureOf(subject).peek() === null);
    let drawn = 0;
    for (const subject of this.wanted.splice(0, LOADING_AT_ONCE)) {
      const look = drawn < DRAWN_PER_FRAME ? this.lookOf(subject.asset) : null;
      if (look) {
        const toEye = SEEN_FROM_BEHIND.has(subject.asset) ? TO_EYE_BEHIND : TO_EYE;
        this.pictureOf(subject).value = this.draw(subject.facing ? withArrow(look) : look, toEye);
        drawn++;
      } else {
        // To the back, so that a model that never loads holds up no other.
        this.wanted.push(subject);
      }
    }
  }

  private draw(look: Object3D, toEye: Vector3): string {
    const { renderer, scene, camera } = this;
    const { center, radius } = new Box3().setFromObject(look).getBoundingSphere(new Sphere());
    const distance = radius / Math.sin(MathUtils.degToRad(FIELD_OF_VIEW_DEG) / 2);
    camera.position.copy(center).addScaledVector(toEye, distance);
    camera.lookAt(center);
    camera.near = distance - radius;
    camera.far = distance + radius;
    camera.updateProjectionMatrix();

    const source = renderer.domElement;
    const sizePx = Math.min(SIZE_PX, source.width, source.height);
    const side = sizePx / renderer.getPixelRatio();
    const viewport = renderer.getViewport(new Vector4());
    scene.add(look);
    renderer.setViewport(0, 0, side, side);
    renderer.render(scene, camera);
    renderer.setViewport(viewport);
    scene.remove(look);

    const copy = Object.assign(document.createElement('canvas'), { width: sizePx, height: sizePx });
    const context = copy.getContext('2d', { willReadFrequently: true });
    context?.drawImage(source, 0, source.height - sizePx, sizePx, sizePx, 0, 0, sizePx, sizePx);
    return copy.toDataURL();
  }
}

function withArrow(look: Object3D): Object3D {
  const box = new Box3().setFromObject(look);
  const arrow = frontArrow(box.getSize(new Vector3()).length() * 0.35);
  arrow.position.set(0, box.min.y, box.max.z);
  return new Group().add(look, arrow);
}
