/** The shadows of placed objects on the ground, across the whole world. They take over where the shadow map ends. */
import { halfExtentM, heightAt, type Terrain } from '@wingyard/game';
import { Box3, DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, type Triangle, Vector3 } from 'three';
import { forEachTriangle } from './ground-obstacle.ts';
import type { Obstacle, Obstacles } from './obstacles.ts';

const TILE_PX = 64;
/** A small world needs no finer map than this. */
const FINEST_TEXEL_M = 0.25;
/** Only what lies between these heights above the ground casts a shadow here. */
const CASTS_ABOVE_M = 0.6;
const CASTS_BELOW_M = 50;
/** A frame starts no further object once it has done the work of this many small triangles. */
const WORK_PER_FRAME = 12_000;
/** In small triangles, since one that is scaled up can cover a whole tile. */
const WORK_PER_TEXEL = 1 / 32;
/** While tiles are still waiting, the map is sent to the GPU once in this many frames. */
const FRAMES_PER_UPLOAD = 20;
const SHADED = 255;

interface Tile {
  /** Its first texel. */
  column: number;
  row: number;
  /** Where an object could shade it from. */
  reach: Box3;
  isStale: boolean;
}

export class GroundShade {
  /** Spans the terrain from edge to edge. */
  readonly texture: DataTexture;
  private readonly terrain: Terrain;
  private readonly sidePx: number;
  private readonly texelM: number;
  private readonly pixels: Uint8Array;
  /** How far a shadow falls for each metre of height. */
  private readonly fall: Vector3;
  private readonly tiles: Tile[] = [];
  /** The tile in hand, which may take many frames. It is drawn apart, so the map never shows half of it. */
  private tile: Tile | null = null;
  private readonly draft = new Uint8Array(TILE_PX ** 2);
  private undrawn: Obstacle[] = [];
  private staleTiles = 0;
  private workLeft = 0;
  private hasUnsent = false;
  private framesUnsent = 0;

  constructor(terrain: Terrain, maxSidePx: number, toSun: Vector3) {
    const sideM = 2 * halfExtentM(terrain);
    this.terrain = terrain;
    this.sidePx = Math.min(maxSidePx, TILE_PX * Math.ceil(sideM / FINEST_TEXEL_M / TILE_PX));
    this.texelM = sideM / this.sidePx;
    this.fall = toSun.clone().divideScalar(-toSun.y).setY(0);
    this.pixels = new Uint8Array(this.sidePx ** 2);
    this.texture = new DataTexture(this.pixels, this.sidePx, this.sidePx, RedFormat);
    this.texture.magFilter = LinearFilter;
    this.texture.minFilter = LinearFilter;
    this.texture.needsUpdate = true;
    for (let row = 0; row < this.sidePx; row += TILE_PX) {
      for (let column = 0; column < this.sidePx; column += TILE_PX) this.tiles.push(this.createTile(column, row));
    }
    this.staleTiles = this.tiles.length;
  }

  /** Stops far shadows from shimmering, at some cost. Call before the map is first drawn. */
  useMipmaps(): void {
    this.texture.minFilter = LinearMipmapLinearFilter;
    this.texture.generateMipmaps = true;
  }

  /** Marks the ground that an object in `box` could shade, to be drawn again. */
  noteChange(box: Box3): void {
    for (const tile of this.tiles) {
      if (tile.isStale || !tile.reach.intersectsBox(box)) continue;
      tile.isStale = true;
      this.staleTiles++;
    }
  }

  /** Does one frame's share of the waiting work, nearest to `focus` first. */
  update(focus: Vector3, obstacles: Obstacles): void {
    if (!this.isWaiting) return;
    this.drawStaleTiles(focus, obstacles);
    if (!this.hasUnsent || (this.isWaiting && ++this.framesUnsent < FRAMES_PER_UPLOAD)) return;
    this.hasUnsent = false;
    this.framesUnsent = 0;
    this.texture.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
  }

  private get isWaiting(): boolean {
    return this.tile !== null || this.staleTiles > 0;
  }

  private drawStaleTiles(focus: Vector3, obstacles: Obstacles): void {
    this.workLeft = WORK_PER_FRAME;
    if (this.tile) this.continueTile(this.tile);
    if (this.workLeft <= 0) return;
    const stale = this.tiles.filter(({ isStale }) => isStale);
    stale.sort((a, b) => a.reach.distanceToPoint(focus) - b.reach.distanceToPoint(focus));
    for (const tile of stale) {
      this.beginTile(tile, obstacles);
      this.continueTile(tile);
      if (this.workLeft <= 0) return;
    }
  }

  private createTile(column: number, row: number): Tile {
    const corner = new Vector3(column, 0, row).multiplyScalar(this.texelM).subScalar(halfExtentM(this.terrain));
    const reach = new Box3(corner, corner.clone().addScalar(TILE_PX * this.texelM));
    reach.union(reach.clone().translate(this.fall.clone().multiplyScalar(-CASTS_BELOW_M)));
    reach.min.y = Number.NEGATIVE_INFINITY;
    reach.max.y = Number.POSITIVE_INFINITY;
    return { column, row, reach, isStale: true };
  }

  /** An edit from now on makes the tile stale again. */
  private beginTile(tile: Tile, obstacles: Obstacles): void {
    tile.isStale = false;
    this.staleTiles--;
    this.tile = tile;
    this.undrawn = obstacles.within(tile.reach);
    this.draft.fill(0);
  }

  private continueTile(tile: Tile): void {
    const draw = (triangle: Triangle) => {
      this.workLeft--;
      if (this.dropToGround(triangle)) this.fill(triangle, tile);
    };
    while (this.undrawn.length > 0) {
      if (this.workLeft <= 0) return;
      const obstacle = this.undrawn.pop() as Obstacle;
      this.workLeft--;
      if (this.mayShade(obstacle.box, tile)) forEachTriangle(obstacle, draw);
    }
    this.finishTile(tile);
  }

  /** The map is megabytes to send, and many edits change none of it. */
  private finishTile(tile: Tile): void {
    const { draft, pixels } = this;
    for (let row = 0; row < TILE_PX; row++) {
      const first = (tile.row + row) * this.sidePx + tile.column;
      for (let column = 0; column < TILE_PX; column++) {
        const shade = draft[row * TILE_PX + column] as number;
        if (pixels[first + column] === shade) continue;
        pixels[first + column] = shade;
        this.hasUnsent = true;
      }
    }
    this.tile = null;
  }

  /** A quick look at the box spares most objects in the tile's reach, which allows for the tallest. */
  private mayShade({ min, max }: Box3, tile: Tile): boolean {
    const { terrain, fall } = this;
    const groundM = Math.min(heightAt(terrain, min.x, min.z), heightAt(terrain, max.x, max.z));
    const tallM = max.y - Math.min(min.y, groundM);
    const overlaps = (low: number, high: number, fallM: number, first: number) =>
      this.texelOf(high + Math.max(0, fallM)) > first - 1 && this.texelOf(low + Math.min(0, fallM)) < first + TILE_PX;
    return overlaps(min.x, max.x, fall.x * tallM, tile.column) && overlaps(min.z, max.z, fall.z * tallM, tile.row);
  }

  /** Moves each corner to its shadow, in texels. False if the triangle casts none. */
  private dropToGround({ a, b, c }: Triangle): boolean {
    const tallestM = Math.max(this.dropCorner(a), this.dropCorner(b), this.dropCorner(c));
    return tallestM > CASTS_ABOVE_M && tallestM < CASTS_BELOW_M;
  }

  /** Returns how high above the ground the corner was. */
  private dropCorner(corner: Vector3): number {
    const aboveM = Math.max(0, corner.y - heightAt(this.terrain, corner.x, corner.z));
    corner.addScaledVector(this.fall, aboveM);
    corner.set(this.texelOf(corner.x), 0, this.texelOf(corner.z));
    return aboveM;
  }

  /** Whole numbers are the middles of texels. */
  private texelOf(metres: number): number {
    return metres / this.texelM + this.sidePx / 2 - 0.5;
  }

  private fill({ a, b, c }: Triangle, tile: Tile): void {
    const firstColumn = Math.max(tile.column, Math.ceil(Math.min(a.x, b.x, c.x)));
    const lastColumn = Math.min(tile.column + TILE_PX - 1, Math.max(a.x, b.x, c.x));
    const lastRow = Math.min(tile.row + TILE_PX - 1, Math.max(a.z, b.z, c.z));
    for (let row = Math.max(tile.row, Math.ceil(Math.min(a.z, b.z, c.z))); row <= lastRow; row++) {
      this.workLeft -= WORK_PER_TEXEL * Math.max(0, lastColumn + 1 - firstColumn);
      for (let column = firstColumn; column <= lastColumn; column++) {
        const side = isLeftOf(a, b, column, row);
        if (side === isLeftOf(b, c, column, row) && side === isLeftOf(c, a, column, row))
          this.draft[(row - tile.row) * TILE_PX + column - tile.column] = SHADED;
      }
    }
  }
}

function isLeftOf(from: Vector3, to: Vector3, x: number, z: number): boolean {
  return (to.x - from.x) * (z - from.z) > (to.z - from.z) * (x - from.x);
}
