import type { Role } from '@wingyard/game';
import type { Standing } from '../page/standing.ts';

const ROLE_LABELS: Record<Role, string> = { visitor: 'Visitor', builder: 'Builder', owner: 'Owner' };

/** Shows nothing until the server has answered. */
export function RoleBadge({ standing }: { standing: Standing }) {
  if (!standing.info.value) return null;
  const role = standing.role.value;
  return <span class={`role-badge ${role}`}>{ROLE_LABELS[role]}</span>;
}

/** Says why a link did not work, or no longer does. */
export function KeyNotice({ standing: { notice } }: { standing: Standing }) {
  if (!notice.value) return null;
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class="note problem key-notice" role="alert">
      <p>{notice.value}</p>
      <button type="button" class="button small" onClick={dismiss}>
        OK
      </button>
    </div>
  );
}
