/**
 * Draws built-in avatars and vehicles as puppets: instances of shared meshes, posed from one texture. What they cost
 * in draw calls depends on how many kinds there are, not on how many players.
 */
import { BoxGeometry, Group, type Material, Mesh, MeshLambertMaterial } from 'three';
import { drawablesOf } from '../drawable.ts';
import type { Model } from '../model.ts';
import { PoseBook } from './pose-book.ts';
import { MAX_ROWS, PoseSheet } from './pose-sheet.ts';
import { type PuppetShape, puppetShapeOf } from './puppet-shape.ts';
import { type Detail, type Puppet, Troupe } from './troupe.ts';

export const GHOST_OPACITY = 0.1;

export const FINISHES = {
  solid: new MeshLambertMaterial({ vertexColors: true }),
  ghost: new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: GHOST_OPACITY, depthWrite: false }),
  /** Nothing collides with a frozen vehicle, and it looks that way. */
  frozen: new MeshLambertMaterial({ color: '#cfeaff', transparent: true, opacity: 0.55 }),
} satisfies Record<string, Material>;

export type Finish = keyof typeof FINISHES;

interface Stock {
  shape: PuppetShape;
  book?: PoseBook;
  troupes: Partial<Record<Finish, Troupe>>;
}

/** The built-in models are few and last as long as the page, and so does all that is made for them here. */
export class Theatre {
  readonly root = new Group();
  readonly sheet = new PoseSheet();
  private readonly stocks = new Map<Model, Stock>();
  private readonly troupes: Troupe[] = [];
  private rows = 0;

  constructor() {
    // Never drawn. They are here so that their shaders are compiled with the scene's, not when a ghost first appears.
    const specimen = puppetShapeOf([new Mesh(new BoxGeometry(), FINISHES.solid)]);
    for (const material of Object.values(FINISHES)) this.root.add(new Troupe(specimen, material, this.sheet).root);
  }

  troupeOf(model: Model, finish: Finish): Troupe {
    const stock = this.stockOf(model);
    stock.troupes[finish] ??= this.found(stock.shape, finish);
    return stock.troupes[finish];
  }

  bookOf(avatar: Model): PoseBook {
    const stock = this.stockOf(avatar);
    stock.book ??= new PoseBook(avatar);
    return stock.book;
  }

  /** Puts a puppet in this frame. */
  add(puppet: Puppet, troupe: Troupe, detail: Detail): void {
    if (this.rows === MAX_ROWS) return;
    this.rows++;
    troupe.add(puppet, detail);
  }

  /** Call once a frame, after all have been added and before drawing. */
  perform(): void {
    this.sheet.open(this.rows);
    let row = 0;
    for (const troupe of this.troupes) row = troupe.perform(this.sheet.floats, row);
    this.rows = 0;
  }

  private stockOf(model: Model): Stock {
    let stock = this.stocks.get(model);
    if (!stock) {
      stock = { shape: puppetShapeOf(drawablesOf(model.scene)), troupes: {} };
      this.stocks.set(model, stock);
    }
    return stock;
  }

  private found(shape: PuppetShape, finish: Finish): Troupe {
    const troupe = new Troupe(shape, FINISHES[finish], this.sheet);
    this.troupes.push(troupe);
    this.root.add(troupe.root);
    return troupe;
  }
}
