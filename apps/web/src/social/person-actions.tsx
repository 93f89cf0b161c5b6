/** What can be done about one person in the list. */
import type { PlayerView, WorldView } from '@wingyard/game';
import { Confirmation } from '../ui/confirmation.tsx';
import { Problem, useTask } from '../ui/requests.tsx';
import type { MuteList } from './mute-list.ts';

export interface Person {
  identity: string;
  name: string;
}

interface Props {
  view: WorldView;
  mutes: MuteList;
  player: PlayerView;
  /** Given only to the owner. */
  onBan?(): void;
}

async function throwIfRefused(answer: Promise<string | null>): Promise<void> {
  const refusal = await answer;
  if (refusal) throw new Error(refusal);
}

export function PlayerActions({ view, mutes, player, onBan }: Props) {
  const task = useTask();
  const { id, identity, muted } = player;
  const isMutedHere = mutes.identities.value.has(identity);
  const ask = (request: () => Promise<string | null>) => () => task.run(() => throwIfRefused(request()));
  return (
    <div class="button-row">
      <Action label={isMutedHere ? 'Unmute for me' : 'Mute for me'} onClick={() => mutes.set(identity, !isMutedHere)} />
      {onBan && (
        <>
          <Action
            label={muted ? 'Unmute for everyone' : 'Mute for everyone'}
            onClick={ask(() => view.setSanction('mute', identity, !muted))}
          />
          <Action label="Kick" onClick={ask(() => view.kick(id))} />
          <Action label="Ban" onClick={onBan} />
        </>
      )}
      <Problem text={task.problem} />
    </div>
  );
}

export function Action({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="button small" onClick={onClick}>
      {label}
    </button>
  );
}

/** It holds on to the person, who may leave the list while the owner decides. */
export function BanConfirmation({ view, person, onClose }: { view: WorldView; person: Person; onClose(): void }) {
  const ban = () => throwIfRefused(view.setSanction('ban', person.identity, true));
  return (
    <Confirmation title="Ban this player?" action="Ban" onConfirm={ban} onClose={onClose}>
      <p class="ban-target">
        <bdi>{person.name}</bdi>
      </p>
      <p>
        Their browser is kept out of this world until you lift the ban. They could still come back in another browser.
      </p>
    </Confirmation>
  );
}
