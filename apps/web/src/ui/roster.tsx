import type { PlayerView, WorldView } from '@wingyard/game';
import { useEffect, useState } from 'preact/hooks';

const REFRESH_MS = 500;

function everyoneIn({ me, players }: WorldView): PlayerView[] {
  const others = [...players.values()].sort((a, b) => a.name.localeCompare(b.name));
  return me ? [me, ...others] : others;
}

function noteOn(player: PlayerView, me: PlayerView | null): string {
  if (!me || player === me) return 'You';
  if (player.status === 'dropped') return 'Disconnected';
  return `${Math.round(Math.hypot(player.position[0] - me.position[0], player.position[2] - me.position[2]))} m`;
}

/** Who is in the world, and how far away. */
export function Roster({ view }: { view: WorldView }) {
  const [players, setPlayers] = useState(() => everyoneIn(view));
  useEffect(() => {
    const timer = setInterval(() => setPlayers(everyoneIn(view)), REFRESH_MS);
    return () => clearInterval(timer);
  }, [view]);

  return (
    <section>
      <h2>Here now · {players.length}</h2>
      <ul class="roster" aria-label="Players">
        {players.map((player) => (
          <li key={player.id} class={player.status}>
            <bdi>{player.name}</bdi>
            <small>{noteOn(player, view.me)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
