/** The whole world, with a legend that also says in words where everything is. */
import { useSignal } from '@preact/signals';
import { halfExtentM, type PlayerView, type WorldView } from '@wingyard/game';
import { Icon } from '../ui/icon.tsx';
import { centreOn, distanceM } from './frame.ts';
import { Legend } from './legend.tsx';
import type { MapProps } from './minimap.tsx';
import { drawNames } from './name-labels.ts';
import { useMap } from './use-map.ts';

const TILES_PER_TICK = 4;
const ZOOM_STEP = 2.5;
const MAX_ZOOM_STEPS = 2;
const LEGEND_EVERY_MS = 1000;

function nearestFirst({ me, players }: WorldView): PlayerView[] {
  if (!me) return [];
  return [...players.values()].sort((a, b) => distanceM(me.position, a.position) - distanceM(me.position, b.position));
}

export function LargeMap({ view, atlas, look }: MapProps) {
  const zoom = useSignal(0);
  const listed = useSignal({ players: nearestFirst(view), atMs: 0 });
  const { players, atMs } = listed.value;
  const canvas = useMap(atlas, 'square', (painter) => {
    if (!view.me || !view.terrain) return;
    const edgeM = halfExtentM(view.terrain);
    painter.frame.spanM = (2 * edgeM) / ZOOM_STEP ** zoom.value;
    centreOn(painter.frame, view.me.position, edgeM);
    if (painter.draw(view, look.yaw, TILES_PER_TICK)) {
      drawNames(painter, players, getComputedStyle(painter.context.canvas).fontFamily);
    }
    const nowMs = performance.now();
    if (nowMs - atMs > LEGEND_EVERY_MS) listed.value = { players: nearestFirst(view), atMs: nowMs };
  });

  const zoomButton = (label: string, icon: 'plus' | 'minus', to: number) => {
    const isAllowed = to >= 0 && to <= MAX_ZOOM_STEPS;
    const onClick = () => {
      if (isAllowed) zoom.value = to;
    };
    return (
      <button type="button" class="round" aria-label={label} aria-disabled={!isAllowed} onClick={onClick}>
        <Icon name={icon} />
      </button>
    );
  };

  return (
    <>
      <div class="large-map">
        <canvas ref={canvas} role="img" aria-label="The world from above, with north at the top" />
        <div class="zoom">
          {zoomButton('Zoom in', 'plus', zoom.value + 1)}
          {zoomButton('Zoom out', 'minus', zoom.value - 1)}
        </div>
      </div>
      <Legend view={view} features={atlas.features} players={players} />
    </>
  );
}
