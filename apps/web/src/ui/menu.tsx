import { useSignal } from '@preact/signals';
import type { Scheme } from '../input/intent.ts';
import { InviteButton } from '../invite/invite-button.tsx';
import { Modal } from './modal.tsx';
import { OnDemand } from './on-demand.tsx';
import type { PageParts } from './page-parts.ts';
import { RoleSection } from './role-section.tsx';
import { Roster } from './roster.tsx';
import { SettingsPanel } from './settings-panel.tsx';
import { TabPanel, Tabs } from './tabs.tsx';

const TABS = ['World', 'Settings', 'Help'] as const;

export type MenuTab = (typeof TABS)[number];

const loadHelp = async () => (await import('./help-panel.tsx')).HelpPanel;

export function Menu({ scheme, firstTab, ...parts }: PageParts & { scheme: Scheme; firstTab: MenuTab }) {
  const { visit, input, settings, preferences, social, isMenuOpen } = parts;
  const chosen = useSignal(firstTab);
  const tab = chosen.value;
  const view = visit.view.value;
  const choose = (name: MenuTab) => {
    chosen.value = name;
  };
  const close = () => {
    isMenuOpen.value = false;
  };
  const replayHints = () => {
    settings.lessonsDone.value = [];
    settings.showsHints.value = true;
    close();
  };

  return (
    <Modal class="menu" label="Game menu" onClose={close}>
      <div class="actions">
        <button type="button" class="button primary" onClick={close}>
          Resume
        </button>
        <InviteButton visit={visit} />
        <button type="button" class="button" onClick={() => visit.leave()}>
          Leave
        </button>
      </div>
      <Tabs names={TABS} chosen={tab} onChoose={choose} />
      <TabPanel name={tab}>
        {tab === 'World' && <RoleSection visit={visit} onRespawn={close} />}
        {tab === 'World' && view && <Roster view={view} social={social} isOwner={visit.role.value === 'owner'} />}
        {tab === 'Settings' && <SettingsPanel settings={settings} preferences={preferences} />}
        {tab === 'Help' && <OnDemand load={loadHelp} props={{ scheme, playerRole: input.role.value, replayHints }} />}
      </TabPanel>
    </Modal>
  );
}
