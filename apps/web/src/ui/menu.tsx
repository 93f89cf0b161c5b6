import type { Signal } from '@preact/signals';
import { TOUCH_STYLES, type TouchStyle } from '../input/intent.ts';
import { InviteButton } from '../invite/invite-button.tsx';
import { ControlsHint, type Scheme } from './controls-hint.tsx';
import { Modal } from './modal.tsx';
import type { PageParts } from './page-parts.ts';
import { RoleSection } from './role-section.tsx';
import { Roster } from './roster.tsx';

const TOUCH_STYLE_LABELS: Record<TouchStyle, string> = { finger: 'One finger', stick: 'Stick' };

export function Menu({ visit, input, preferences, social, isMenuOpen, scheme }: PageParts & { scheme: Scheme }) {
  const close = () => {
    isMenuOpen.value = false;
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
      <RoleSection visit={visit} onRespawn={close} />
      <section>
        <h2>Controls</h2>
        <ControlsHint scheme={scheme} playerRole={input.role.value} />
        <TouchStyleChoice touchStyle={preferences.touchStyle} />
      </section>
      {visit.view.value && <Roster view={visit.view.value} social={social} isOwner={visit.role.value === 'owner'} />}
    </Modal>
  );
}

function TouchStyleChoice({ touchStyle }: { touchStyle: Signal<TouchStyle> }) {
  return (
    <fieldset class="choice">
      <legend>On a touch screen</legend>
      {TOUCH_STYLES.map((style) => (
        <label key={style}>
          <input
            type="radio"
            name="touch-style"
            checked={touchStyle.value === style}
            onChange={() => {
              touchStyle.value = style;
            }}
          />
          {TOUCH_STYLE_LABELS[style]}
        </label>
      ))}
    </fieldset>
  );
}
