import { CHAT_CODE_POINT_LIMIT } from '@wingyard/game';
import { Icon } from '../ui/icon.tsx';
import { isForInputMethod } from './chat-keys.ts';
import type { Composer } from './composer.ts';
import { useTap } from './use-tap.ts';

/** The browser's own limit counts UTF-16 units. It is only there to bound a paste. */
const MAX_UNITS = 2 * CHAT_CODE_POINT_LIMIT;
const COUNT_FROM_SHARE = 0.8;

export function ChatField({ composer, maxLength }: { composer: Composer; maxLength: number }) {
  const length = composer.draftLength.value;
  const send = () => void composer.sendDraft(maxLength);
  // Not a form, which Safari would submit with the Enter that ends a composition.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.repeat && !isForInputMethod(event)) send();
  };
  return (
    <div class="chat-field">
      <input
        type="text"
        dir="auto"
        aria-label="Message"
        placeholder="Say something…"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_UNITS}
        readOnly={composer.isSending.value}
        aria-invalid={length > maxLength}
        value={composer.draft.value}
        onInput={(event) => composer.write(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {length >= maxLength * COUNT_FROM_SHARE && <small>{`${length}/${maxLength}`}</small>}
      <button type="button" class="round" aria-label="Send" {...useTap(send)}>
        <Icon name="send" />
      </button>
    </div>
  );
}
