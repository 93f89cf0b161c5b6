import type { Animation } from '@wingyard/game';
import { Group } from 'three';
import { type Body, createBody } from './bodies.ts';
import { ClipBlend } from './clip-blend.ts';
import { drawablesOf } from './drawable.ts';
import type { Model } from './model-library.ts';

/** One animated character. Its clips run apart from its body, so a model that arrives late joins in mid-stride. */
export class Figure {
  readonly root = new Group();
  readonly blend = new ClipBlend();
  private body: Body | null = null;
  private model: Model | null = null;
  private readonly makeBody: typeof createBody;

  constructor(makeBody = createBody) {
    this.makeBody = makeBody;
  }

  /** That of its most solid material, and 0 while it has no body. */
  get opacity(): number {
    const materials = drawablesOf(this.root).map(({ material }) => material);
    return Math.max(0, ...materials.map(({ transparent, opacity }) => (transparent ? opacity : 1)));
  }

  get isStandIn(): boolean {
    return this.body !== null && this.model === null;
  }

  animate(animation: Animation, speed: number, dt: number): void {
    this.blend.advance(animation, speed, dt);
  }

  /** Draws the figure as `model`, or as a stand-in if that is null. */
  show(model: Model | null): void {
    if (!this.body || model !== this.model) {
      this.hide();
      this.model = model;
      this.body = this.makeBody(model);
      this.root.add(this.body.root);
    }
    this.root.visible = true;
    this.body.pose(this.blend);
  }

  /** Frees the body until it is next shown. */
  hide(): void {
    this.root.visible = false;
    this.body?.root.removeFromParent();
    this.body?.dispose();
    this.body = null;
  }
}
