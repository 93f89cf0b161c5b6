import type { Terrain } from '@wingyard/game';
import { type Footprint, touches } from './footprint.ts';
import { type Patch, paintGround } from './ground.ts';

export const TILE_PX = 256;
const ROAD_WIDTH_M = 8;
const RUNWAY_DASHES = 14;
/** Round things do not fill their boxes. */
const DISC_SHARE = 0.87;
/** The X, Z and radius of each crown, as shares of a grove's width. */
const GROVE_CROWNS = [
  [0, 0.02, 0.2],
  [-0.29, -0.17, 0.17],
  [0.14, -0.32, 0.16],
  [0.32, 0.12, 0.17],
  [-0.14, 0.33, 0.16],
] as const;
/** Boxes grow by this much, so that no seam shows between the pieces of a road or a roof. */
const OVERLAP_PX = 0.7;
/** Of the objects in one tile, only this many are drawn: the largest. */
const MAX_FOOTPRINTS = 4000;

const groundImages = new Map<number, ImageData>();

/** Paints a patch of ground and what stands on it, on `canvas` if there is one to use again. */
export function paintTile(
  patch: Patch,
  terrain: Terrain,
  footprints: Iterable<Footprint>,
  canvas: HTMLCanvasElement = document.createElement('canvas'),
): HTMLCanvasElement {
  canvas.width = TILE_PX;
  canvas.height = TILE_PX;
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  fillWithGround(context, terrain, patch);
  for (const footprint of lowestFirst(footprints, patch)) paintFootprint(context, footprint, patch);
  return canvas;
}

/** Where half the resolution still gives each of the terrain's cells a pixel, that is painted and enlarged. */
function fillWithGround(context: CanvasRenderingContext2D, terrain: Terrain, patch: Patch): void {
  const sidePx = patch.sizeM / terrain.cellM <= TILE_PX / 2 ? TILE_PX / 2 : TILE_PX;
  const image = groundImages.get(sidePx) ?? new ImageData(sidePx, sidePx);
  groundImages.set(sidePx, image);
  paintGround(image.data, sidePx, terrain, patch);
  context.putImageData(image, 0, 0);
  if (sidePx < TILE_PX) context.drawImage(context.canvas, 0, 0, sidePx, sidePx, 0, 0, TILE_PX, TILE_PX);
}

function lowestFirst(footprints: Iterable<Footprint>, patch: Patch): Footprint[] {
  const within: Footprint[] = [];
  for (const footprint of footprints) {
    if (touches(footprint, patch)) within.push(footprint);
  }
  const largest = within.sort((a, b) => b.reachM - a.reachM).slice(0, MAX_FOOTPRINTS);
  return largest.sort((a, b) => a.topM - b.topM);
}

function paintFootprint(context: CanvasRenderingContext2D, footprint: Footprint, patch: Patch): void {
  const { object, widthM, depthM } = footprint;
  const [scaleX, , scaleZ] = object.scale;
  const pxPerM = TILE_PX / patch.sizeM;
  context.resetTransform();
  context.translate((-object.position[0] - patch.east) * pxPerM, (-object.position[2] - patch.south) * pxPerM);
  // From here on, the canvas's x and y are the object's own X and Z.
  context.rotate(Math.PI - object.rotation[1]);
  context.scale(scaleX * pxPerM, scaleZ * pxPerM);
  context.fillStyle = footprint.color;
  context.beginPath();
  const overlapM = OVERLAP_PX / pxPerM;
  switch (footprint.shape) {
    case 'disc':
      traceDisc(context, 0, 0, ((widthM + depthM) / 4) * DISC_SHARE);
      break;
    case 'grove':
      for (const [x, z, radius] of GROVE_CROWNS) traceDisc(context, x * widthM, z * depthM, radius * widthM);
      break;
    case 'bend':
      context.arc(widthM / 2, widthM / 2, widthM, Math.PI, 1.5 * Math.PI);
      context.arc(widthM / 2, widthM / 2, widthM - ROAD_WIDTH_M, 1.5 * Math.PI, Math.PI, true);
      break;
    default:
      traceBox(context, widthM + overlapM / scaleX, depthM + overlapM / scaleZ);
  }
  context.fill();
  if (footprint.shape === 'runway') paintCentreLine(context);
}

function traceBox(context: CanvasRenderingContext2D, width: number, depth: number): void {
  context.rect(-width / 2, -depth / 2, width, depth);
}

function traceDisc(context: CanvasRenderingContext2D, x: number, z: number, radius: number): void {
  context.moveTo(x + radius, z);
  context.arc(x, z, radius, 0, 2 * Math.PI);
}

/** A runway is 1 m square before it is scaled. */
function paintCentreLine(context: CanvasRenderingContext2D): void {
  context.fillStyle = '#fff';
  for (let dash = 0; dash < RUNWAY_DASHES; dash++) {
    context.fillRect(-0.035, (dash + 0.25) / RUNWAY_DASHES - 0.5, 0.07, 0.5 / RUNWAY_DASHES);
  }
}
