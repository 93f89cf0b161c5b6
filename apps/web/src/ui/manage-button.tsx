import { useSignal } from '@preact/signals';
import type { ManageDialog, TabName } from '../manage/manage-dialog.tsx';
import type { Visit } from '../page/visit.ts';
import { Problem, useTask } from './requests.tsx';

interface Props {
  visit: Visit;
  label: string;
  firstTab: TabName;
}

/** The dialog's code is fetched on the first press, so that players who never manage do not load it. */
export function ManageButton({ visit, label, firstTab }: Props) {
  const opened = useSignal<{ ManageDialog: typeof ManageDialog } | null>(null);
  const task = useTask();
  const open = async () => {
    opened.value = await import('../manage/manage-dialog.tsx').catch(() => {
      throw new Error('That part of the page did not load. Check your connection, then reload.');
    });
  };
  const close = () => {
    opened.value = null;
  };
  const Dialog = opened.value?.ManageDialog;
  return (
    <>
      <button type="button" class="button small" aria-haspopup="dialog" onClick={() => task.run(open)}>
        {label}
      </button>
      <Problem text={task.problem} />
      {Dialog && <Dialog visit={visit} firstTab={firstTab} onClose={close} />}
    </>
  );
}
