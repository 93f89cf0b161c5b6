/** The dialog in which the owner runs the server, and builders read the history. */
import { useSignal } from '@preact/signals';
import { ROLES, type Role } from '@wingyard/game';
import type { ComponentType } from 'preact';
import type { Visit } from '../page/visit.ts';
import { Modal } from '../ui/modal.tsx';
import { BuildersTab } from './builders-tab.tsx';
import { HistoryTab } from './history-tab.tsx';
import { RulesTab } from './rules-tab.tsx';
import { WorldsTab } from './worlds-tab.tsx';

const TABS = [
  { name: 'History', needs: 'builder', Panel: HistoryTab },
  { name: 'Builders', needs: 'owner', Panel: BuildersTab },
  { name: 'Rules', needs: 'owner', Panel: RulesTab },
  { name: 'Worlds', needs: 'owner', Panel: WorldsTab },
] as const satisfies { name: string; needs: Role; Panel: ComponentType<{ visit: Visit }> }[];

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export type TabName = (typeof TABS)[number]['name'];

interface Props {
  visit: Visit;
  firstTab: TabName;
  onClose(): void;
}

export function ManageDialog({ visit, firstTab, onClose }: Props) {
  const chosen = useSignal(firstTab);
  const tabs = TABS.filter(({ needs }) => ROLES.indexOf(visit.role.value) >= ROLES.indexOf(needs));
  const shown = tabs.find(({ name }) => name === chosen.value) ?? TABS[0];

  const choose = (name: TabName) => {
    chosen.value = name;
    document.getElementById(`tab-${name}`)?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const steps = KEY_STEPS[event.key];
    const next = steps && tabs.at((tabs.indexOf(shown) + steps) % tabs.length);
    if (next) choose(next.name);
  };

  return (
    <Modal class="manage" label="Manage" onClose={onClose}>
      <header>
        <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
          {tabs.map(({ name }) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === shown.name}
              tabIndex={name === shown.name ? 0 : -1}
              autofocus={name === firstTab}
              onClick={() => choose(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <button type="button" class="round" aria-label="Close" onClick={onClose}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M6 6l12 12M18 6 6 18" />
          </svg>
        </button>
      </header>
      <div key={shown.name} class="tab-panel" role="tabpanel" aria-labelledby={`tab-${shown.name}`}>
        <shown.Panel visit={visit} />
      </div>
    </Modal>
  );
}
