/** Players' names on the large map. */
import type { PlayerView } from '@wingyard/game';
import { pixelX, pixelY } from './frame.ts';
import type { MapPainter } from './map-painter.ts';
import { INK, RIM } from './marks.ts';

const MAX_LABELS = 24;
/** In CSS pixels. */
const HEIGHT_PX = 15;
const ABOVE_PX = 14;
const MAX_WIDTH_PX = 130;

interface Label {
  x: number;
  y: number;
  width: number;
}

function overlap(a: Label, b: Label): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 4 && Math.abs(a.y - b.y) < HEIGHT_PX;
}

/** Earlier players come first. A name that would cover another is left to the list beside the map. */
export function drawNames({ context, frame, markScale }: MapPainter, players: PlayerView[], font: string): void {
  const side = frame.sizePx / markScale;
  const drawn: Label[] = [];
  context.setTransform(markScale, 0, 0, markScale, 0, 0);
  context.font = `700 12px ${font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.strokeStyle = INK;
  context.fillStyle = RIM;
  context.lineWidth = 3.5;
  for (const { name, position } of players) {
    const x = pixelX(frame, position) / markScale;
    const y = pixelY(frame, position) / markScale - ABOVE_PX;
    if (x < 0 || x > side || y < 0 || y > side) continue;
    const width = Math.min(MAX_WIDTH_PX, context.measureText(name).width);
    const label = { x: Math.max(width / 2, Math.min(side - width / 2, x)), y, width };
    if (drawn.some((other) => overlap(label, other))) continue;
    context.strokeText(name, label.x, y, MAX_WIDTH_PX);
    context.fillText(name, label.x, y, MAX_WIDTH_PX);
    if (drawn.push(label) === MAX_LABELS) return;
  }
}
