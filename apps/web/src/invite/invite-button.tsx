import { useSignal } from '@preact/signals';
import type { Visit } from '../page/visit.ts';
import { Problem, useTask } from '../ui/requests.tsx';
import type { InviteDialog } from './invite-dialog.tsx';

/** The dialog's code, with its QR library, is fetched on the first press. */
export function InviteButton({ visit }: { visit: Visit }) {
  const opened = useSignal<{ InviteDialog: typeof InviteDialog } | null>(null);
  const task = useTask();
  const open = async () => {
    opened.value = await import('./invite-dialog.tsx').catch(() => {
      throw new Error('That part of the page did not load. Check your connection, then reload.');
    });
  };
  const close = () => {
    opened.value = null;
  };
  const Dialog = opened.value?.InviteDialog;
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => task.run(open)}>
        Invite
      </button>
      <Problem text={task.problem} />
      {Dialog && <Dialog visit={visit} onClose={close} />}
    </>
  );
}
