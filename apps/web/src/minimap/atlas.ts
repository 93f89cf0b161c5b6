/** The still part of a map, as tiles at several scales. A tile is painted when first wanted, and after an edit in it. */
import type { Terrain } from '@wingyard/game';
import { Features, type Scenery } from './features.ts';
import { type Footprint, touches } from './footprint.ts';
import type { MapFrame } from './frame.ts';
import type { Patch } from './ground.ts';
import { paintTile, TILE_PX } from './paint-tile.ts';

const FINEST_TILE_M = 128;
/** 12 MB of pixels. The large map shows at most 36 at once, and the small one 9. */
export const MAX_TILES = 48;
/** Leans toward the coarser of two scales, which takes a quarter of the tiles. */
const COARSER_BIAS = 0.25;

interface Tile extends Patch {
  image: HTMLCanvasElement;
  isStale: boolean;
  usedAt: number;
}

export class Atlas {
  readonly features = new Features();
  private readonly world: Scenery & { readonly terrain: Terrain | null };
  private readonly paint: typeof paintTile;
  private readonly tiles: Tile[] = [];
  /** The tiles that cover the frame last asked for. */
  private readonly covering: Tile[] = [];
  private terrain: Terrain | null = null;
  private round = 0;

  constructor(world: Atlas['world'], paint = paintTile) {
    this.world = world;
    this.paint = paint;
  }

  /** Paints at most `allowance` tiles. Until the frame is covered it draws nothing, and gives false. */
  draw(context: CanvasRenderingContext2D, frame: MapFrame, allowance: number): boolean {
    this.follow();
    if (!this.terrain || !this.cover(frame, this.terrain, allowance)) return false;
    const pxPerM = frame.sizePx / frame.spanM;
    const middlePx = frame.sizePx / 2;
    context.resetTransform();
    for (const tile of this.covering) {
      // Whole pixels, or the tiles' edges would show.
      const left = Math.floor((tile.east - frame.east) * pxPerM + middlePx);
      const top = Math.floor((tile.south - frame.south) * pxPerM + middlePx);
      const side = Math.ceil(tile.sizeM * pxPerM);
      context.drawImage(tile.image, left, top, side, side);
    }
    return true;
  }

  private follow(): void {
    this.features.follow(this.world, this.outdate);
    if (this.terrain === this.world.terrain) return;
    this.terrain = this.world.terrain;
    this.outdate(null);
  }

  private readonly outdate = (footprint: Footprint | null): void => {
    for (const tile of this.tiles) tile.isStale ||= !footprint || touches(footprint, tile);
  };

  private cover(frame: MapFrame, terrain: Terrain, allowance: number): boolean {
    const sizeM = tileSizeFor(frame);
    const halfM = frame.spanM / 2;
    const firstEast = Math.floor((frame.east - halfM) / sizeM) * sizeM;
    const firstSouth = Math.floor((frame.south - halfM) / sizeM) * sizeM;
    let paintsLeft = allowance;
    let count = 0;
    this.round++;
    for (let south = firstSouth; south < frame.south + halfM; south += sizeM) {
      for (let east = firstEast; east < frame.east + halfM; east += sizeM) {
        let tile = this.find(east, south, sizeM);
        if (!tile) {
          if (paintsLeft-- <= 0) return false;
          tile = this.add({ east, south, sizeM }, terrain);
        }
        tile.usedAt = this.round;
        this.covering[count++] = tile;
      }
    }
    this.covering.length = count;
    // A stale tile can still be shown, so it waits behind those that are missing.
    for (const tile of this.covering) {
      if (!tile.isStale || paintsLeft-- <= 0) continue;
      this.paint(tile, terrain, this.features.footprints.values(), tile.image);
      tile.isStale = false;
    }
    return true;
  }

  private find(east: number, south: number, sizeM: number): Tile | null {
    for (const tile of this.tiles) {
      if (tile.east === east && tile.south === south && tile.sizeM === sizeM) return tile;
    }
    return null;
  }

  private add(patch: Patch, terrain: Terrain): Tile {
    const spare = this.tiles.length < MAX_TILES ? undefined : this.tiles.sort((a, b) => b.usedAt - a.usedAt).pop();
    const image = this.paint(patch, terrain, this.features.footprints.values(), spare?.image);
    const tile = { ...patch, image, isStale: false, usedAt: this.round };
    this.tiles.push(tile);
    return tile;
  }
}

function tileSizeFor({ spanM, sizePx }: MapFrame): number {
  const wantedM = (TILE_PX * spanM) / sizePx;
  return FINEST_TILE_M * 2 ** Math.max(0, Math.round(Math.log2(wantedM / FINEST_TILE_M) + COARSER_BIAS));
}
