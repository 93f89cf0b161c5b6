import type { Signal } from '@preact/signals';
import type { WorldView } from '@wingyard/game';
import type { ComponentChildren } from 'preact';
import type { Scheme } from '../input/intent.ts';
import type { Atlas } from '../minimap/atlas.ts';
import { MapDialog } from '../minimap/map-dialog.tsx';
import { Minimap } from '../minimap/minimap.tsx';
import { ChatButton } from '../social/chat-menu.tsx';
import { RecentLines } from '../social/log-view.tsx';
import { useTap } from '../social/use-tap.ts';
import { TalkButton } from '../voice/talk-button.tsx';
import { Hint } from './hints/hint.tsx';
import { Icon } from './icon.tsx';
import type { PageParts } from './page-parts.ts';
import { RideHud } from './ride-hud.tsx';
import { TouchControls } from './touch-controls.tsx';
import { useHudKeys } from './use-hud-keys.ts';

interface Props extends PageParts {
  view: WorldView;
  atlas: Atlas;
  scheme: Scheme;
  isMapOpen: Signal<boolean>;
  debug: ComponentChildren;
  onHelp(): void;
}

/** The parts of the HUD that build mode puts away. */
export function PlayHud({ view, atlas, scheme, isMapOpen, debug, onHelp, ...parts }: Props) {
  const { input, ride, social, settings } = parts;
  const role = input.role.value;
  const isTouch = input.device.value === 'touch';
  const map = { view, atlas, look: input.look };
  const openMap = () => {
    social.composer.close();
    isMapOpen.value = true;
  };
  const closeMap = () => {
    isMapOpen.value = false;
  };
  const toggleMute = () => {
    settings.isMuted.value = !settings.isMuted.value;
  };
  useHudKeys({ KeyM: openMap, KeyN: toggleMute, KeyH: onHelp });

  return (
    <>
      {isTouch && <TouchControls input={input} hasStick={scheme === 'stick'} />}
      <div class="social-buttons">
        <ChatButton composer={social.composer} />
        <TalkButton voice={parts.voice} />
        {!isTouch && <MuteButton isMuted={settings.isMuted.value} onToggle={toggleMute} />}
      </div>
      <div class="corner">
        {debug}
        {settings.showsHints.value && !parts.isMenuOpen.value && (
          <Hint
            key={`${scheme} ${role}`}
            view={view}
            look={input.look}
            settings={settings}
            scheme={scheme}
            playerRole={role}
          />
        )}
        <RecentLines log={social.log} />
      </div>
      <RideHud ride={ride} input={input} scheme={scheme} />
      {settings.showsMinimap.value && <Minimap {...map} onOpen={openMap} />}
      {isMapOpen.value && <MapDialog {...map} onClose={closeMap} />}
    </>
  );
}

function MuteButton({ isMuted, onToggle }: { isMuted: boolean; onToggle(): void }) {
  return (
    <button
      type="button"
      class="round mute-button"
      aria-label="Sound"
      aria-pressed={!isMuted}
      aria-keyshortcuts="N"
      title={isMuted ? 'Turn sounds on (N)' : 'Mute sounds (N)'}
      {...useTap(onToggle)}
    >
      <Icon name={isMuted ? 'soundOff' : 'sound'} />
      <kbd class="shortcut">N</kbd>
    </button>
  );
}
