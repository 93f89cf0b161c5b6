export interface TabToken {
  /** The token that this tab held before it reloaded. Pass it to `joinRoom`. */
  readonly token: string | undefined;
  /** Holds a client's token for the next reload. */
  keep(token: string): void;
  /** Call when the player leaves. */
  forget(): void;
}

/**
 * Carries a session's token across a reload, but not into a duplicated tab. Duplicating copies session storage,
 * so the token counts only if the page that stored it has gone: it marked its exit, or the browser discarded it.
 */
export function tabToken(key: string): TabToken {
  const exitKey = `${key}:exited`;
  const wasDiscarded = 'wasDiscarded' in document && document.wasDiscarded === true;
  const token = read(exitKey) !== undefined || wasDiscarded ? read(key) : undefined;
  write(key, token);
  write(exitKey, undefined);
  window.addEventListener('pagehide', () => write(exitKey, 'yes'));
  window.addEventListener('pageshow', () => write(exitKey, undefined));
  return { token, keep: (next) => write(key, next), forget: () => write(key, undefined) };
}

function read(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value: string | undefined): void {
  try {
    if (value === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, value);
  } catch {
    // Where storage is blocked, a reload joins as a new player.
  }
}
