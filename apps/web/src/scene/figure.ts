import type { Animation } from '@wingyard/game';
import { Group } from 'three';
import { type Body, createBody } from './bodies.ts';
import { ClipBlend } from './clip-blend.ts';
import { drawablesOf } from './drawable.ts';
import type { Model } from './model-library.ts';
import type { Performer } from './puppets/director.ts';
import type { PoseBook } from './puppets/pose-book.ts';
import { Detail, type Troupe } from './puppets/troupe.ts';

/**
 * One animated character, drawn with a body of its own or as a puppet. Its clips run apart from both,
 * so a model that arrives late joins in mid-stride.
 */
export class Figure implements Performer {
  readonly root = new Group();
  readonly blend = new ClipBlend();
  readonly size = 1;
  troupe: Troupe | null = null;
  detail: Detail = Detail.DISTANT;
  seemsM = 0;
  private book: PoseBook | null = null;
  private body: Body | null = null;
  private model: Model | null = null;
  private readonly makeBody: typeof createBody;

  constructor(makeBody = createBody) {
    this.makeBody = makeBody;
  }

  /** That of its most solid material, and 0 while it is drawn as nothing. */
  get opacity(): number {
    if (this.troupe) return this.troupe.opacity;
    const materials = drawablesOf(this.root).map(({ material }) => material);
    return Math.max(0, ...materials.map(({ transparent, opacity }) => (transparent ? opacity : 1)));
  }

  get isStandIn(): boolean {
    return this.body !== null && this.model === null;
  }

  animate(animation: Animation, speed: number, dt: number): void {
    this.blend.advance(animation, speed, dt);
  }

  /** Gives the figure a body of its own: `model`, or a stand-in if that is null. */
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

  showAsPuppet(troupe: Troupe, book: PoseBook): void {
    this.hide();
    this.troupe = troupe;
    this.book = book;
    this.root.visible = true;
  }

  writePose(floats: Float32Array, at: number): void {
    this.book?.write(this.blend, this.root, floats, at);
  }

  /** Frees the body until it is next shown. */
  hide(): void {
    this.root.visible = false;
    this.body?.root.removeFromParent();
    this.body?.dispose();
    this.body = null;
    this.troupe = null;
  }
}
