import { useSignal } from '@preact/signals';
import type { Visit } from '../page/visit.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Problem, useTask } from '../ui/requests.tsx';
import { Outcome } from './outcome.tsx';
import { TextField } from './text-field.tsx';

/** The field shows what is typed: the owner is about to tell it to others, and cannot look it up later. */
export function PasswordSection({ visit }: { visit: Visit }) {
  const { api } = visit;
  const isLocked = visit.standing.info.value?.locked === true;
  const password = useSignal('');
  const outcome = useSignal<string | null>(null);
  const isAsking = useSignal(false);
  const task = useTask();

  const toggleAsking = () => {
    isAsking.value = !isAsking.value;
  };
  const set = async () => {
    outcome.value = null;
    await api.request('POST', api.inWorld('/password'), { password: password.value });
    await visit.refreshRole();
    password.value = '';
    outcome.value = 'The password is set. Tell it to your players.';
  };
  const remove = async () => {
    await api.request('DELETE', api.inWorld('/password'));
    await visit.refreshRole();
    outcome.value = 'The password is removed.';
  };

  return (
    <section>
      <h2>Password</h2>
      <div class="manage-offer">
        <p>{isLocked ? 'This world is locked.' : 'This world is open to anyone who can reach the server.'}</p>
        {isLocked && (
          <button
            type="button"
            class="button small"
            aria-label="Remove password"
            aria-haspopup="dialog"
            onClick={toggleAsking}
          >
            Remove
          </button>
        )}
      </div>
      <form class="manage-form" onSubmit={task.onSubmit(set)}>
        <TextField label="New password" value={password} />
        <button type="submit" class="button small primary">
          {isLocked ? 'Change' : 'Lock'}
        </button>
      </form>
      <p class="aside">
        Setting one puts out everyone who has no owner’s or builder link, until they type it. It cannot be shown again.
      </p>
      <Problem text={task.problem} />
      {outcome.value && <Outcome text={outcome.value} />}
      {isAsking.value && (
        <Confirmation title="Remove the password?" action="Remove" onConfirm={remove} onClose={toggleAsking}>
          <p>Anyone who can reach the server may then come in, and see all that is here. Bans still hold.</p>
        </Confirmation>
      )}
    </section>
  );
}
