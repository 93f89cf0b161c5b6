import type { PlayerView, Vec3, WorldView } from '@wingyard/game';
import type { Features } from './features.ts';
import { MAP_COLORS } from './footprint.ts';
import { compassPoint, wayTo } from './frame.ts';
import { MARKS, type Mark, type MarkName, OUTLINE_PX, RIM } from './marks.ts';

const MAX_PLAYER_ROWS = 24;
const SWATCHES = { Road: MAP_COLORS.road, Building: MAP_COLORS.building, Trees: MAP_COLORS.tree };

interface Props {
  view: WorldView;
  features: Features;
  /** Nearest first. */
  players: PlayerView[];
}

export function Legend({ view: { me, spawn }, features, players }: Props) {
  if (!me) return null;
  const rowFor = (mark: MarkName, label: string, place: { position: Readonly<Vec3> } | null, key?: number) =>
    place && <Row key={key} mark={mark} label={label} note={wayTo(me.position, place.position)} />;
  const unlisted = players.length - MAX_PLAYER_ROWS;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys can scroll only what has the focus.
    <section class="legend" aria-label="Legend" tabIndex={0}>
      <ul>
        <Row mark="me" label="You" note={`facing ${compassPoint(me.yaw)}`} />
        {rowFor('start', 'Start', spawn)}
        {rowFor('car', 'Car', features.nearestPad('car', me.position))}
        {rowFor('plane', 'Plane', features.nearestPad('plane', me.position))}
        {players.slice(0, MAX_PLAYER_ROWS).map((player) => rowFor('player', player.name, player, player.id))}
      </ul>
      {unlisted > 0 && <small>And {unlisted} further away.</small>}
      <p class="map-key">
        {Object.entries(SWATCHES).map(([label, color]) => (
          <small key={label} style={{ '--swatch': color }}>
            {label}
          </small>
        ))}
      </p>
    </section>
  );
}

function Row({ mark: name, label, note }: { mark: MarkName; label: string; note: string }) {
  const mark: Mark = MARKS[name];
  return (
    <li>
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d={mark.body} fill={mark.color} stroke={mark.outline} stroke-width={OUTLINE_PX} paint-order="stroke" />
        {mark.glyph && <path d={mark.glyph} fill={RIM} fill-rule="evenodd" />}
      </svg>
      <bdi>{label}</bdi> <small>{note}</small>
    </li>
  );
}
