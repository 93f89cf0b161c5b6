/** Who is in the world and who was lately, and what can be done about them. */
import type { PlayerView, WorldView } from '@wingyard/game';
import { useEffect, useState } from 'preact/hooks';
import { Action, BanConfirmation, type Person, PlayerActions } from '../social/person-actions.tsx';
import { PersonRow } from '../social/person-row.tsx';
import type { Social } from '../social/social.ts';
import { timeAgo } from '../social/time-ago.ts';

const REFRESH_MS = 500;
const SEARCH_FROM_PEOPLE = 10;
/** A search finds the others. */
const MAX_GHOST_ROWS = 50;
const ALPHABET = new Intl.Collator();

interface Props {
  view: WorldView;
  social: Social;
  isOwner: boolean;
}

interface ListProps extends Props {
  matches(person: { name: string }): boolean;
  /** One row is open at a time. */
  opening(key: number | string): { isOpen: boolean; onToggle(): void };
  onBan(person: Person): void;
}

export function Roster(props: Props) {
  const { view } = props;
  const [, setRound] = useState(0);
  const [search, setSearch] = useState('');
  const [openKey, setOpenKey] = useState<number | string | null>(null);
  const [toBan, setToBan] = useState<Person | null>(null);
  useEffect(() => {
    const timer = setInterval(() => setRound((round) => round + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const wanted = search.trim().toLowerCase();
  const list: ListProps = {
    ...props,
    matches: ({ name }) => name.toLowerCase().includes(wanted),
    opening: (key) => ({ isOpen: key === openKey, onToggle: () => setOpenKey(key === openKey ? null : key) }),
    onBan: ({ identity, name }) => setToBan({ identity, name }),
  };
  return (
    <section class="people">
      <h2>Here now · {view.players.size + (view.me ? 1 : 0)}</h2>
      {(search || view.players.size + view.ghosts.size >= SEARCH_FROM_PEOPLE) && (
        <input
          type="search"
          dir="auto"
          aria-label="Find a player"
          placeholder="Find a player"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <Players {...list} />
      {view.ghosts.size > 0 && <Ghosts {...list} />}
      {toBan && <BanConfirmation view={view} person={toBan} onClose={() => setToBan(null)} />}
    </section>
  );
}

function Players({ view, social, isOwner, matches, opening, onBan }: ListProps) {
  const { me } = view;
  const others = [...view.players.values()].sort((a, b) => ALPHABET.compare(a.name, b.name));
  const muteMarkOf = (player: PlayerView) => {
    if (player.muted) return 'Muted by owner';
    return player !== me && social.mutedIdentities.value.has(player.identity) ? 'Muted' : null;
  };
  return (
    <ul class="roster" aria-label="Players">
      {(me ? [me, ...others] : others).filter(matches).map((player) => (
        <PersonRow
          key={player.id}
          name={player.name}
          status={player.status}
          note={noteOn(player, me)}
          isSpeaking={social.speaking.value.has(player.id)}
          muteMark={muteMarkOf(player)}
          {...opening(player.id)}
        >
          {player !== me && (
            <PlayerActions
              view={view}
              mutes={social.mutes}
              player={player}
              onBan={isOwner ? () => onBan(player) : undefined}
            />
          )}
        </PersonRow>
      ))}
    </ul>
  );
}

function noteOn(player: PlayerView, me: PlayerView | null): string {
  if (!me || player === me) return 'You';
  if (player.status === 'dropped') return 'Disconnected';
  return `${Math.round(Math.hypot(player.position[0] - me.position[0], player.position[2] - me.position[2]))} m`;
}

function Ghosts({ view, isOwner, matches, opening, onBan }: ListProps) {
  const found = [...view.ghosts].filter(([, ghost]) => matches(ghost)).sort(([, a], [, b]) => b.seenAt - a.seenAt);
  const nowMs = Date.now();
  return (
    <>
      <h2>Seen in the last 24 hours · {view.ghosts.size}</h2>
      <ul class="roster" aria-label="Seen lately">
        {found.slice(0, MAX_GHOST_ROWS).map(([identity, { name, seenAt }]) => (
          <PersonRow key={identity} name={name} status="ghost" note={timeAgo(seenAt, nowMs)} {...opening(identity)}>
            {isOwner && (
              <div class="button-row">
                <Action label="Ban" onClick={() => onBan({ identity, name })} />
              </div>
            )}
          </PersonRow>
        ))}
      </ul>
      {found.length > MAX_GHOST_ROWS && <small>These are the latest {MAX_GHOST_ROWS}. Search to find another.</small>}
    </>
  );
}
