import { NAME_LIMIT } from '@wingyard/game';
import type { Preferences } from '../page/preferences.ts';

/** The browser's own limit counts UTF-16 units, and one accented letter or emoji can take several. */
const MAX_UNITS = NAME_LIMIT * 10;

/** Counts as the server does: in characters as a reader sees them. */
export function isTooLong(name: string): boolean {
  return [...new Intl.Segmenter().segment(name.trim())].length > NAME_LIMIT;
}

export function NameField({ preferences }: { preferences: Preferences }) {
  const { name, suggestedName } = preferences;
  const isInvalid = isTooLong(name.value);
  return (
    <>
      <div class="caption">
        <label for="name">Name</label>
        <span id="name-problem" aria-live="polite">
          {isInvalid && `Use at most ${NAME_LIMIT} characters.`}
        </span>
      </div>
      <input
        id="name"
        type="text"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        maxLength={MAX_UNITS}
        aria-invalid={isInvalid}
        aria-describedby="name-problem"
        placeholder={suggestedName}
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
      />
    </>
  );
}
