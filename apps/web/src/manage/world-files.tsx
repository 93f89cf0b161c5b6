/** A world to a file, and back. */
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { HOSTED_EXPORT_NAME } from '../page/hosted-world.ts';
import { ServerError } from '../page/server-api.ts';
import type { Visit } from '../page/visit.ts';
import { directoryRevision, type ListedWorld } from '../page/world-directory.ts';
import { Problem, useTask } from '../ui/requests.tsx';
import { WorldLink } from '../ui/world-link.tsx';
import { Outcome } from './outcome.tsx';
import { TextField } from './text-field.tsx';
import { asWorldName } from './wording.ts';

const BYTES_PER_MB = 1_000_000;
const STATUS_CONFLICT = 409;
/** Long enough for a browser to ask where to save. */
const DOWNLOAD_LIFE_MS = 120_000;

export function ExportWorld({ visit: { api, standing } }: { visit: Visit }) {
  const task = useTask();
  // A plain link could not carry the key, other than in an address.
  const download = async () => {
    const response = await api.request('GET', api.inWorld('/export'));
    const zip = await response.blob().catch(() => {
      throw new Error('The export was cut off. Try again.');
    });
    const link = document.createElement('a');
    link.href = URL.createObjectURL(zip);
    link.download = `${api.hosted ? HOSTED_EXPORT_NAME : api.world}.zip`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  };
  return (
    <>
      <div class="manage-offer">
        {api.hosted ? (
          <p>
            Save this world as a zip file, which any Wingyard server can import. Clearing this site’s data erases the
            world here.
          </p>
        ) : (
          <p>
            Save “<bdi>{api.world}</bdi>” and its uploads as a zip file.
          </p>
        )}
        <button type="button" class="button small" onClick={() => task.run(download)}>
          {task.isBusy && <span class="spinner" />}
          Export
        </button>
      </div>
      {standing.info.value?.locked && (
        <p class="aside">
          The file has no password, bans or ghosts. Anyone who gets it can read it, and a world imported from it is
          open.
        </p>
      )}
      <Problem text={task.problem} />
    </>
  );
}

export function ImportWorld({ visit }: { visit: Visit }) {
  const picker = useRef<HTMLInputElement>(null);
  /** Kept while the owner thinks of another name for it. */
  const clashingFile = useSignal<File | null>(null);
  const name = useSignal('');
  const sentShare = useSignal(0);
  const made = useSignal<ListedWorld | null>(null);
  const task = useTask();

  const send = async (file: File, as?: string) => {
    made.value = null;
    sentShare.value = 0;
    checkSize(file, visit.standing.info.value?.limits.maxImportBytes);
    const query = as === undefined ? '' : `?${new URLSearchParams({ as })}`;
    try {
      made.value = await visit.api.upload<ListedWorld>(`/api/imports${query}`, file, (share) => {
        sentShare.value = share;
      });
    } catch (error) {
      if (error instanceof ServerError && error.status === STATUS_CONFLICT) clashingFile.value = file;
      throw error;
    }
    clashingFile.value = null;
    name.value = '';
    directoryRevision.value++;
  };
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Else picking the same file again would raise no event.
    input.value = '';
    clashingFile.value = null;
    if (file) void task.run(() => send(file));
  };

  const clashing = clashingFile.value;
  return (
    <>
      <div class="manage-offer">
        <p>Add a world from such a file.</p>
        <input ref={picker} type="file" accept=".zip,application/zip" hidden onChange={onPick} />
        <button type="button" class="button small" disabled={task.isBusy} onClick={() => picker.current?.click()}>
          Import…
        </button>
      </div>
      {task.isBusy && <ImportProgress share={sentShare.value} />}
      <Problem text={task.problem} />
      {clashing && (
        <form class="manage-form" onSubmit={task.onSubmit(() => send(clashing, asWorldName(name.value)))}>
          <TextField label="Import it as" value={name} />
          <button type="submit" class="button small primary">
            Import
          </button>
        </form>
      )}
      {made.value && (
        <Outcome text="Imported">
          <WorldLink visit={visit} world={made.value} />
        </Outcome>
      )}
    </>
  );
}

function ImportProgress({ share }: { share: number }) {
  const isSent = share >= 1;
  return (
    <Outcome text={isSent ? 'Checking the file…' : `Sending ${Math.floor(share * 100)}%`}>
      <progress aria-label="Import" value={share} />
    </Outcome>
  );
}

/** Spares a long upload that could only be refused. */
function checkSize(file: File, limitBytes = Number.POSITIVE_INFINITY): void {
  if (file.size <= limitBytes) return;
  const sizeMb = Math.ceil(file.size / BYTES_PER_MB);
  throw new Error(`That file has ${sizeMb} MB, and this server imports at most ${limitBytes / BYTES_PER_MB} MB.`);
}
