import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Visit } from '../page/visit.ts';
import { Confirmation } from './confirmation.tsx';
import { HostingNote } from './hosting-notes.tsx';
import { ManageButton } from './manage-button.tsx';
import { Problem, useTask } from './requests.tsx';
import { KeyNotice, RoleBadge } from './role-notes.tsx';

/** The part of the menu about this world, and what this browser may do in it. */
export function RoleSection({ visit, onRespawn }: { visit: Visit; onRespawn(): void }) {
  const { standing } = visit;
  const role = visit.role.value;
  const task = useTask();
  useEffect(() => void visit.refreshRole(), []);

  const respawn = async () => {
    const refusal = await visit.view.value?.respawn();
    if (refusal) throw new Error(refusal);
    onRespawn();
  };

  return (
    <section class="role-section">
      <header>
        <WorldTitle visit={visit} />
        <RoleBadge standing={standing} />
      </header>
      <KeyNotice standing={standing} />
      <HostingNote visit={visit} />
      <div class="button-row">
        <button type="button" class="button small" onClick={() => task.run(respawn)}>
          Back to the start
        </button>
        {role !== 'visitor' && (
          <ManageButton visit={visit} label={role === 'owner' ? 'Manage' : 'History'} firstTab="History" />
        )}
        {standing.hasKey.value && !visit.hosted?.own && <ForgetKey visit={visit} />}
      </div>
      <Problem text={task.problem} />
    </section>
  );
}

function WorldTitle({ visit: { hosted, api } }: { visit: Visit }) {
  if (hosted) return <h2>{hosted.own ? 'Your world' : 'A player’s world'}</h2>;
  return (
    <h2>
      World <bdi>{api.world}</bdi>
    </h2>
  );
}

function ForgetKey({ visit }: { visit: Visit }) {
  const isAsking = useSignal(false);
  const toggle = () => {
    isAsking.value = !isAsking.value;
  };
  return (
    <>
      <button type="button" class="button small" aria-haspopup="dialog" onClick={toggle}>
        Forget my key
      </button>
      {isAsking.value && (
        <Confirmation
          title="Forget your key?"
          action="Forget"
          onConfirm={() => visit.standing.forget()}
          onClose={toggle}
        >
          <p>
            This browser will forget every owner’s and builder link that it has opened, and every world’s password. Do
            this on a shared computer. The links themselves go on working.
          </p>
        </Confirmation>
      )}
    </>
  );
}
