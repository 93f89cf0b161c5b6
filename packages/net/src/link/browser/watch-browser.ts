import type { Cancel } from '../../clock.ts';

/** Makes a client that is waiting to reconnect try at once when the browser comes back online, into view or to life. */
export function watchBrowser(client: { retryNow(): void }): Cancel {
  const watching = new AbortController();
  const { signal } = watching;
  const retryIfVisible = () => {
    if (document.visibilityState === 'visible') client.retryNow();
  };
  window.addEventListener('online', () => client.retryNow(), { signal });
  window.addEventListener('pageshow', retryIfVisible, { signal });
  document.addEventListener('visibilitychange', retryIfVisible, { signal });
  document.addEventListener('resume', retryIfVisible, { signal });
  return () => watching.abort();
}
