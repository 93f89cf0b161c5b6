/** The dialog in which the owner runs the server, and builders read the history. */
import { useSignal } from '@preact/signals';
import { ROLES, type Role } from '@wingyard/game';
import type { ComponentType } from 'preact';
import type { Visit } from '../page/visit.ts';
import { Icon } from '../ui/icon.tsx';
import { Modal } from '../ui/modal.tsx';
import { TabPanel, Tabs } from '../ui/tabs.tsx';
import { BuildersTab } from './builders-tab.tsx';
import { HistoryTab } from './history-tab.tsx';
import { RulesTab } from './rules-tab.tsx';
import { ExportWorld } from './world-files.tsx';
import { WorldsTab } from './worlds-tab.tsx';

const TABS = [
  { name: 'History', needs: 'builder', Panel: HistoryTab },
  { name: 'Builders', needs: 'owner', Panel: BuildersTab },
  { name: 'Rules', needs: 'owner', Panel: RulesTab },
  { name: 'Worlds', needs: 'owner', Panel: WorldsTab },
  { name: 'Export', needs: 'owner', Panel: ExportWorld },
] as const satisfies { name: string; needs: Role; Panel: ComponentType<{ visit: Visit }> }[];

export type TabName = (typeof TABS)[number]['name'];

interface Props {
  visit: Visit;
  firstTab: TabName;
  onClose(): void;
}

export function ManageDialog({ visit, firstTab, onClose }: Props) {
  const chosen = useSignal(firstTab);
  // A browser hosts one world, so all that it has of the worlds' tab is the export.
  const absent: TabName = visit.hosted ? 'Worlds' : 'Export';
  const rank = ROLES.indexOf(visit.role.value);
  const tabs = TABS.filter(({ name, needs }) => name !== absent && rank >= ROLES.indexOf(needs));
  const shown = tabs.find(({ name }) => name === chosen.value) ?? TABS[0];

  const choose = (name: TabName) => {
    chosen.value = name;
  };

  return (
    <Modal class="manage" label="Manage" onClose={onClose}>
      <header>
        <Tabs names={tabs.map(({ name }) => name)} chosen={shown.name} focused={firstTab} onChoose={choose} />
        <button type="button" class="round flat" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <TabPanel name={shown.name}>
        <shown.Panel visit={visit} />
      </TabPanel>
    </Modal>
  );
}
