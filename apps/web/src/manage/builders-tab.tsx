import { useSignal } from '@preact/signals';
import type { BuilderLink } from '@wingyard/game';
import type { Visit } from '../page/visit.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Problem, useLoaded, useTask } from '../ui/requests.tsx';
import { type MadeLink, NewLink } from './new-link.tsx';
import { TextField } from './text-field.tsx';
import { useSetting } from './use-setting.ts';
import { describeTime } from './wording.ts';

export function BuildersTab({ visit }: { visit: Visit }) {
  const { api } = visit;
  const links = useLoaded(() => api.json<BuilderLink[]>('GET', api.inWorld('/links')));
  const label = useSignal('');
  const made = useSignal<MadeLink | null>(null);
  const making = useTask();

  const make = async () => {
    made.value = await api.json<MadeLink>('POST', api.inWorld('/links'), { label: label.value });
    label.value = '';
    links.reload();
  };
  const revoke = async ({ id }: BuilderLink) => {
    await api.request('DELETE', api.inWorld(`/links/${encodeURIComponent(id)}`)).finally(links.reload);
    if (made.value?.id === id) made.value = null;
  };

  return (
    <>
      <section>
        <h2>
          Builder links for <bdi>{api.world}</bdi>
        </h2>
        <form class="manage-form" onSubmit={making.onSubmit(make)}>
          <TextField label="Who is it for?" value={label} placeholder="Art club" />
          <button type="submit" class="button small primary">
            Make link
          </button>
        </form>
        <Problem text={making.problem} />
        {made.value && <NewLink key={made.value.id} link={made.value} path={visit.path} />}
        <Problem text={links.problem} onRetry={links.reload} />
        {links.value?.length === 0 && <p class="aside">No links yet. Whoever opens one may build in this world.</p>}
        <ul class="manage-rows" aria-label="Builder links">
          {links.value?.map((link) => (
            <LinkRow key={link.id} link={link} onRevoke={() => revoke(link)} />
          ))}
        </ul>
      </section>
      <EveryoneBuilds visit={visit} />
    </>
  );
}

function LinkRow({ link, onRevoke }: { link: BuilderLink; onRevoke(): Promise<void> }) {
  const isAsking = useSignal(false);
  const toggle = () => {
    isAsking.value = !isAsking.value;
  };
  return (
    <li>
      <div id={`link-${link.id}`}>
        <strong>
          <bdi>{link.label}</bdi>
        </strong>
        <small>Made {describeTime(link.createdAt)}</small>
      </div>
      <button type="button" class="button small" aria-describedby={`link-${link.id}`} onClick={toggle}>
        Revoke
      </button>
      {isAsking.value && (
        <Confirmation title="Revoke this link?" action="Revoke" onConfirm={onRevoke} onClose={toggle}>
          <p>
            The link “<bdi>{link.label}</bdi>” stops working at once, and for good. What was built with it stays.
          </p>
        </Confirmation>
      )}
    </li>
  );
}

function EveryoneBuilds({ visit }: { visit: Visit }) {
  const { value, change, problem } = useSetting(visit, 'everyoneBuilds');
  return (
    <section>
      <h2>Without a link</h2>
      <div class="choice">
        <label>
          <input type="checkbox" checked={value} onChange={() => change(!value)} />
          Everyone may build
        </label>
      </div>
      <p class="aside">Anyone who can come into this world may then build and upload in it.</p>
      <Problem text={problem} />
    </section>
  );
}
