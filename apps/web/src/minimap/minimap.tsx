import type { WorldView } from '@wingyard/game';
import type { Look } from '../input/look.ts';
import { useTap } from '../social/use-tap.ts';
import type { Atlas } from './atlas.ts';
import { centreOn } from './frame.ts';
import { useMap } from './use-map.ts';

const SPANS_M = { walker: 130, car: 380, plane: 1000 };
/** Painting a tile is the costly part, so no tick does more than one. */
const TILES_PER_TICK = 1;

export interface MapProps {
  view: WorldView;
  atlas: Atlas;
  look: Look;
}

/** The small round map, which is also the button for the large one. */
export function Minimap({ view, atlas, look, onOpen }: MapProps & { onOpen(): void }) {
  const tap = useTap(onOpen);
  const canvas = useMap(atlas, 'round', (painter) => {
    const { me } = view;
    if (!me) return;
    const vehicle = me.vehicle === null ? undefined : view.vehicles.get(me.vehicle);
    painter.frame.spanM = SPANS_M[vehicle?.kind ?? 'walker'];
    centreOn(painter.frame, me.position);
    painter.draw(view, look.yaw, TILES_PER_TICK);
  });
  return (
    <button type="button" class="minimap" aria-label="Map" aria-haspopup="dialog" aria-keyshortcuts="M" {...tap}>
      <canvas ref={canvas} />
      <span class="north">N</span>
      <kbd class="shortcut">M</kbd>
    </button>
  );
}
