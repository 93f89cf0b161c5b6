import { useSignal } from '@preact/signals';
import type { ServerApi } from '../page/server-api.ts';
import type { Visit } from '../page/visit.ts';
import { directoryRevision, type ListedWorld, listWorlds } from '../page/world-directory.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Problem, useLoaded, useTask } from '../ui/requests.tsx';
import { WorldLink } from '../ui/world-link.tsx';
import { Outcome } from './outcome.tsx';
import { TextField } from './text-field.tsx';
import { asWorldName } from './wording.ts';
import { ExportWorld, ImportWorld } from './world-files.tsx';

/** The server never deletes it. */
const DEFAULT_WORLD = 'main';
const STARTS = { island: 'The island', 'empty-island': 'Empty island', flat: 'Flat ground' };

export function WorldsTab({ visit }: { visit: Visit }) {
  const { api } = visit;
  const worlds = useLoaded(() => listWorlds(api), [directoryRevision.value]);
  return (
    <>
      <CreateWorld visit={visit} />
      <section>
        <h2>Export and import</h2>
        <ExportWorld visit={visit} />
        <ImportWorld visit={visit} />
      </section>
      <section>
        <h2>On this server</h2>
        <Problem text={worlds.problem} onRetry={worlds.reload} />
        <ul class="manage-rows" aria-label="Worlds on this server">
          {worlds.value?.map((world) => (
            <li key={world.name}>
              <WorldLink visit={visit} world={world} />
              {world.name !== api.world && world.name !== DEFAULT_WORLD && <DeleteWorld api={api} name={world.name} />}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

function CreateWorld({ visit }: { visit: Visit }) {
  const name = useSignal('');
  const start = useSignal('island');
  const made = useSignal<ListedWorld | null>(null);
  const task = useTask();

  const create = async () => {
    made.value = null;
    const plan = { name: asWorldName(name.value), start: start.value };
    made.value = await visit.api.json<ListedWorld>('POST', '/api/worlds', plan);
    name.value = '';
    directoryRevision.value++;
  };

  return (
    <section>
      <h2>New world</h2>
      <form class="manage-form" onSubmit={task.onSubmit(create)}>
        <TextField label="Call it" value={name} placeholder="sky-castle" />
        <div class="choice" role="radiogroup" aria-label="Start from">
          {Object.entries(STARTS).map(([value, label]) => (
            <label key={value}>
              <input
                type="radio"
                name="start"
                checked={start.value === value}
                onChange={() => {
                  start.value = value;
                }}
              />
              {label}
            </label>
          ))}
        </div>
        <button type="submit" class="button small primary">
          {task.isBusy && <span class="spinner" />}
          Create
        </button>
      </form>
      <Problem text={task.problem} />
      {made.value && (
        <Outcome text="Created">
          <WorldLink visit={visit} world={made.value} />
        </Outcome>
      )}
    </section>
  );
}

function DeleteWorld({ api, name }: { api: ServerApi; name: string }) {
  const isAsking = useSignal(false);
  const typed = useSignal('');
  const toggle = () => {
    typed.value = '';
    isAsking.value = !isAsking.value;
  };
  const remove = async () => {
    await api.request('DELETE', `/api/worlds/${encodeURIComponent(name)}`);
    directoryRevision.value++;
  };
  const isReady = asWorldName(typed.value).normalize() === name;
  return (
    <>
      <button type="button" class="button small" aria-description={name} onClick={toggle}>
        Delete
      </button>
      {isAsking.value && (
        <Confirmation title="Delete this world?" action="Delete" isReady={isReady} onConfirm={remove} onClose={toggle}>
          <p>Its objects, uploads, links and history go for good. To keep a copy, open it and export it first.</p>
          <TextField label={`Type “${name}” to confirm`} value={typed} />
        </Confirmation>
      )}
    </>
  );
}
