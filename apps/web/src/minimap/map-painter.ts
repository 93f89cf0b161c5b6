/** Draws a world on a canvas: the atlas, and over it the start, the pads and the players. */
import type { Vec3, VehicleKind, WorldView } from '@wingyard/game';
import type { Atlas } from './atlas.ts';
import { type MapFrame, pixelX, pixelY } from './frame.ts';
import { MARKS, type Mark, type MarkName, OUTLINE_PX, RIM } from './marks.ts';

const MAX_PIXEL_RATIO = 2;
const MAX_CANVAS_PX = 1024;
/** These four are in CSS pixels, at a mark's full size. */
const EDGE_INSET_PX = 10;
const SAME_PAD_PX = 22;
const SAME_SPOT_PX = 7;
const CONE_PX = 44;
const CONE_HALF_ANGLE_RAD = 0.55;
/** Marks shrink a little on a map that is narrower than this. */
const FULL_SIZE_FROM_PX = 150;
const LEAST_MARK_SIZE = 0.78;

/** Cells along a side of the grid that thins out crowded marks. */
const GRID_CELLS = 100;

const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

export class MapPainter {
  /** The caller sets its middle and span before each `draw`. */
  readonly frame: MapFrame = { east: 0, south: 0, spanM: 1, sizePx: 1 };
  readonly context: CanvasRenderingContext2D;
  /** Canvas pixels to one of a mark's. */
  markScale = 1;
  private readonly atlas: Atlas;
  private readonly isRound: boolean;
  private readonly taken = new Uint8Array(GRID_CELLS * GRID_CELLS);
  /** Where `locate` last put something. */
  private x = 0;
  private y = 0;

  constructor(context: CanvasRenderingContext2D, atlas: Atlas, shape: 'round' | 'square') {
    this.context = context;
    this.atlas = atlas;
    this.isRound = shape === 'round';
  }

  /** Gives false, and leaves the last picture, while the atlas is still painting tiles at `tileAllowance` a call. */
  draw(view: WorldView, lookYaw: number, tileAllowance: number): boolean {
    const { me, spawn } = view;
    if (!me || !this.fit() || !this.atlas.draw(this.context, this.frame, tileAllowance)) return false;
    this.context.lineJoin = 'round';
    this.locate(me.position);
    this.drawCone(lookYaw);
    if (spawn && this.locate(spawn.position)) this.drawMark('start');
    this.drawPads('car', me.position);
    this.drawPads('plane', me.position);
    this.taken.fill(0);
    for (const player of view.players.values()) {
      const isOnMap = this.locate(player.position);
      if (this.claim(SAME_SPOT_PX)) this.drawMark('player', 0, isOnMap ? 1 : 0.7);
    }
    this.locate(me.position);
    this.drawMark('me', -me.yaw);
    return true;
  }

  /** Matches the canvas to its place on the page. False while it has none. */
  private fit(): boolean {
    const { canvas } = this.context;
    const cssPx = canvas.clientWidth;
    if (cssPx === 0) return false;
    const sizePx = Math.min(MAX_CANVAS_PX, Math.round(cssPx * Math.min(MAX_PIXEL_RATIO, devicePixelRatio)));
    if (canvas.width !== sizePx || canvas.height !== sizePx) {
      canvas.width = sizePx;
      canvas.height = sizePx;
    }
    this.frame.sizePx = sizePx;
    this.markScale = (sizePx / cssPx) * Math.max(LEAST_MARK_SIZE, Math.min(1, cssPx / FULL_SIZE_FROM_PX));
    return true;
  }

  /** A place that is off the map goes to the edge, in its direction, and gives false. */
  private locate(position: Readonly<Vec3>): boolean {
    const middle = this.frame.sizePx / 2;
    const right = pixelX(this.frame, position) - middle;
    const down = pixelY(this.frame, position) - middle;
    const reach = this.isRound ? Math.sqrt(right * right + down * down) : Math.max(Math.abs(right), Math.abs(down));
    const share = Math.min(1, (middle - EDGE_INSET_PX * this.markScale) / reach);
    this.x = middle + right * share;
    this.y = middle + down * share;
    return share === 1;
  }

  /** The nearest is always shown, if only at the edge. Pads that are close together share a mark. */
  private drawPads(kind: VehicleKind, from: Readonly<Vec3>): void {
    const nearest = this.atlas.features.nearestPad(kind, from);
    if (!nearest) return;
    this.taken.fill(0);
    this.locate(nearest.position);
    this.claim(SAME_PAD_PX);
    this.drawMark(kind);
    for (const pad of this.atlas.features.pads[kind].values()) {
      if (this.locate(pad.position) && this.claim(SAME_PAD_PX)) this.drawMark(kind);
    }
  }

  /** False if another mark has the grid cell of the place last located. */
  private claim(cellPx: number): boolean {
    const side = Math.max(cellPx * this.markScale, this.frame.sizePx / GRID_CELLS);
    const cell = Math.floor(this.y / side) * GRID_CELLS + Math.floor(this.x / side);
    const wasFree = this.taken[cell] === 0;
    this.taken[cell] = 1;
    return wasFree;
  }

  private moveOrigin(clockwiseRad: number, size: number): void {
    const cosine = Math.cos(clockwiseRad) * this.markScale * size;
    const sine = Math.sin(clockwiseRad) * this.markScale * size;
    this.context.setTransform(cosine, sine, -sine, cosine, this.x, this.y);
  }

  /** What the camera sees. */
  private drawCone(lookYaw: number): void {
    const { context } = this;
    this.moveOrigin(-lookYaw - Math.PI / 2, 1);
    context.fillStyle = 'rgb(255 255 255 / 0.3)';
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, CONE_PX, -CONE_HALF_ANGLE_RAD, CONE_HALF_ANGLE_RAD);
    context.fill();
  }

  private drawMark(name: MarkName, clockwiseRad = 0, size = 1): void {
    const { context } = this;
    const mark: Mark = MARKS[name];
    this.moveOrigin(clockwiseRad, size);
    context.lineWidth = OUTLINE_PX;
    context.strokeStyle = mark.outline;
    context.stroke(pathOf(mark.body));
    context.fillStyle = mark.color;
    context.fill(pathOf(mark.body));
    if (!mark.glyph) return;
    context.fillStyle = RIM;
    context.fill(pathOf(mark.glyph), 'evenodd');
  }
}
