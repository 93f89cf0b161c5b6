import { NAME_LIMIT } from '@wingyard/game';
import type { Preferences } from '../page/preferences.ts';
import type { Standing } from '../page/standing.ts';
import { RoleBadge } from './role-notes.tsx';

/** The browser's own limit counts UTF-16 units, and one accented letter or emoji can take several. */
const MAX_UNITS_PER_CHARACTER = 10;

function nameLimit(standing: Standing): number {
  return standing.info.value?.limits.maxNameLength ?? NAME_LIMIT;
}

/** Counts as the server does: in characters as a reader sees them. */
export function isTooLong(name: string, standing: Standing): boolean {
  return [...new Intl.Segmenter().segment(name.trim())].length > nameLimit(standing);
}

export function NameField({ preferences, standing }: { preferences: Preferences; standing: Standing }) {
  const { name, suggestedName } = preferences;
  const isInvalid = isTooLong(name.value, standing);
  const limit = nameLimit(standing);
  return (
    <>
      <div class="caption">
        <label for="name">Name</label>
        <span id="name-problem" aria-live="polite">
          {isInvalid && `Use at most ${limit} characters.`}
        </span>
        {!isInvalid && <RoleBadge standing={standing} />}
      </div>
      <input
        id="name"
        type="text"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        maxLength={limit * MAX_UNITS_PER_CHARACTER}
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
