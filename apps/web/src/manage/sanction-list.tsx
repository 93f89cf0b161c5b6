import type { Sanction, SanctionKind } from '@wingyard/game';
import type { ServerApi } from '../page/server-api.ts';
import { Problem, useLoaded, useTask } from '../ui/requests.tsx';
import { describeTime } from './wording.ts';

const WORDS: Record<SanctionKind, { imposed: string; lift: string }> = {
  ban: { imposed: 'Banned', lift: 'Unban' },
  mute: { imposed: 'Muted', lift: 'Unmute' },
};

/** The world's bans and mutes, the latest first. */
export function SanctionList({ api }: { api: ServerApi }) {
  const sanctions = useLoaded(() => api.json<Sanction[]>('GET', api.inWorld('/sanctions')));
  const lift = ({ kind, identity }: Sanction) =>
    api.request('DELETE', api.inWorld(`/sanctions/${kind}/${encodeURIComponent(identity)}`)).finally(sanctions.reload);

  return (
    <section>
      <h2>Bans and mutes</h2>
      <Problem text={sanctions.problem} onRetry={sanctions.reload} />
      {sanctions.value?.length === 0 ? (
        <p class="aside">Nobody is banned or muted. To do that, choose a player in the list of who is here.</p>
      ) : (
        <ul class="manage-rows" aria-label="Bans and mutes">
          {[...(sanctions.value ?? [])].reverse().map((sanction) => (
            <SanctionRow key={sanction.kind + sanction.identity} sanction={sanction} onLift={() => lift(sanction)} />
          ))}
        </ul>
      )}
      <p class="aside">
        A ban is on one browser. A private window gets round it, so to keep someone out for good, set a password.
      </p>
    </section>
  );
}

function SanctionRow({ sanction, onLift }: { sanction: Sanction; onLift(): Promise<unknown> }) {
  const { kind, identity, name, at } = sanction;
  const task = useTask();
  const id = `${kind}-${identity}`;
  return (
    <li>
      <div id={id}>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <small>
          {WORDS[kind].imposed} {describeTime(at)}
        </small>
        <Problem text={task.problem} />
      </div>
      <button type="button" class="button small" aria-describedby={id} onClick={() => task.run(onLift)}>
        {WORDS[kind].lift}
      </button>
    </li>
  );
}
