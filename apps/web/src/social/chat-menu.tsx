/** The quick-chat menu and its button. The menu is not modal: the game goes on round it. */
import { CHAT_LIMIT, EMOJI, EMOTES, type Emote } from '@wingyard/game';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlayerInput } from '../input/player-input.ts';
import type { Standing } from '../page/standing.ts';
import { Icon } from '../ui/icon.tsx';
import { ChatField } from './chat-field.tsx';
import { bindChatKeys } from './chat-keys.ts';
import type { Composer } from './composer.ts';
import { History } from './log-view.tsx';
import { PickRow } from './pick-row.tsx';
import type { Social } from './social.ts';
import { useFreePointer } from './use-free-pointer.ts';
import { useTap } from './use-tap.ts';
import { useVisibleArea } from './use-visible-area.ts';

const MENU_ID = 'chat-menu';

interface Props {
  social: Social;
  input: PlayerInput;
  standing: Standing;
}

export function ChatButton({ composer }: { composer: Composer }) {
  const isOpen = composer.isOpen.value;
  const tap = useTap(() => (isOpen ? composer.close() : composer.open()));
  return (
    <button type="button" class="round chat-button" aria-label="Chat" aria-expanded={isOpen} {...tap}>
      <Icon name={isOpen ? 'close' : 'chat'} />
      {!isOpen && <kbd class="shortcut">T</kbd>}
    </button>
  );
}

/** Render it whenever chat may be opened. */
export function QuickChat(props: Props) {
  const { composer } = props.social;
  // Escape is also the key that ends a pointer lock, so it must not start one.
  const mayRelock = useRef(true);

  useLayoutEffect(() => {
    const open = () => {
      props.input.use('keyboard');
      composer.open();
      focusFirstControl();
    };
    const dismiss = () => {
      mayRelock.current = false;
      composer.close();
    };
    const unbind = bindChatKeys(composer, { open, dismiss });
    return () => {
      unbind();
      dismiss();
    };
  }, [composer]);

  if (!composer.isOpen.value) return null;
  mayRelock.current = true;
  return <ChatMenu {...props} shouldRelock={() => mayRelock.current} />;
}

function ChatMenu({ social, input, standing, shouldRelock }: Props & { shouldRelock(): boolean }) {
  const { composer, log } = social;
  const menu = useRef<HTMLDialogElement>(null);
  const canType = composer.canType.value;
  const canPick = composer.canPick.value;
  const say = (text: string) => void composer.say(text);
  const emote = (name: Emote) => {
    input.emote(name);
    composer.close();
  };

  useVisibleArea(menu);
  useFreePointer({ onLocked: () => composer.close(), shouldRelock });
  // On a touch screen the focus would bring up a keyboard that nobody asked for.
  useLayoutEffect(() => {
    if (input.device.peek() === 'keyboard') focusFirstControl();
  }, []);
  // If the owner takes the field away in mid-word, the rest of the word must not move the avatar.
  const hadFocus = menu.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !menu.current?.contains(document.activeElement)) menu.current?.focus();
  });

  return (
    <dialog
      open
      id={MENU_ID}
      ref={menu}
      class="chat-menu"
      aria-label="Quick chat"
      tabIndex={-1}
      // A scroll begins by cancelling its touch, which the game would take for an interruption.
      onPointerCancel={(event) => event.stopPropagation()}
    >
      <History log={log} />
      <div class="pick-rows">
        {canPick && <PickRow class="emoji" label="Emoji" items={EMOJI} onPick={say} />}
        {canPick && <PickRow class="phrases" label="Phrases" items={composer.settings.value.phrases} onPick={say} />}
        <PickRow
          class="emotes"
          label="Emotes"
          items={EMOTES}
          isDisabled={input.role.value !== 'walker'}
          onPick={emote}
        />
      </div>
      <Notes composer={composer} />
      {canType && <ChatField composer={composer} maxLength={standing.info.value?.limits.maxChatLength ?? CHAT_LIMIT} />}
    </dialog>
  );
}

function Notes({ composer }: { composer: Composer }) {
  const { refusal, restriction } = composer;
  if (refusal.value) {
    return (
      <p key="refusal" class="chat-note refusal" role="alert">
        {refusal.value}
      </p>
    );
  }
  if (!restriction.value) return null;
  return (
    <p class="chat-note" role="status">
      {restriction.value}
    </p>
  );
}

function focusFirstControl(): void {
  const menu = document.getElementById(MENU_ID);
  (menu?.querySelector('input') ?? menu?.querySelector('button'))?.focus();
}
