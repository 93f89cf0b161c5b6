import type { Signal } from '@preact/signals';

interface Props {
  password: Signal<string>;
  /** The pass that this browser held no longer opens the world. */
  hasChanged: boolean;
  isRefused: boolean;
}

/** The welcome screen's question for a locked world. */
export function PasswordField({ password, hasChanged, isRefused }: Props) {
  return (
    <>
      <div class="caption password-caption">
        <label for="password">Password</label>
        <span id="password-hint">{hasChanged ? 'It has changed' : 'This world is locked'}</span>
      </div>
      <input
        id="password"
        type="password"
        autocomplete="off"
        enterkeyhint="go"
        required
        aria-invalid={isRefused}
        aria-describedby="password-hint"
        value={password.value}
        onInput={(event) => {
          password.value = event.currentTarget.value;
        }}
      />
    </>
  );
}
