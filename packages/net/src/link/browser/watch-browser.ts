import type { Cancel } from '../../clock.ts';

/**
 * Makes a client that is waiting to reconnect try at once when the browser comes back online, into view or to life.
 * It also tells a client of an owned room when its tab is hidden, so that others take over what it simulates.
 */
export function watchBrowser(client: { retryNow(): void; setHidden?(hidden: boolean): void }): Cancel {
  const watching = new AbortController();
  const { signal } = watching;
  const retryIfVisible = () => {
    if (document.visibilityState === 'visible') client.retryNow();
  };
  const reportHidden = () => client.setHidden?.(document.visibilityState !== 'visible');
  reportHidden();
  document.addEventListener('visibilitychange', reportHidden, { signal });
  window.addEventListener('online', () => client.retryNow(), { signal });
  window.addEventListener('pageshow', retryIfVisible, { signal });
  document.addEventListener('visibilitychange', retryIfVisible, { signal });
  document.addEventListener('resume', retryIfVisible, { signal });
  return () => watching.abort();
}
