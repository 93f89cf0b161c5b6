/** What a tab does about the browser round it while it hosts. */

/** One store must have one authority. Unlike a Web Lock, this works over plain HTTP too. */
export function yieldToNewerTab(stop: () => void): void {
  const tabs = new BroadcastChannel('wingyard.hosting');
  const sinceMs = Date.now() + Math.random();
  tabs.onmessage = ({ data: otherSinceMs }) => {
    if (otherSinceMs < sinceMs) {
      tabs.postMessage(sinceMs);
      return;
    }
    tabs.close();
    stop();
  };
  tabs.postMessage(sinceMs);
}

/** Asks the browser to keep the world and the screen, and the player before closing on guests. Gives how to stop. */
export function keepHostAlive(hasGuests: () => boolean): () => void {
  const hosting = new AbortController();
  const { signal } = hosting;
  let screenLock: WakeLockSentinel | undefined;
  // Both are wishes, which a browser may refuse or not know.
  navigator.storage?.persist?.().catch(() => {});
  async function keepScreenOn(): Promise<void> {
    if (!document.hidden) screenLock = await navigator.wakeLock?.request().catch(() => undefined);
  }
  void keepScreenOn();
  document.addEventListener('visibilitychange', keepScreenOn, { signal });
  window.addEventListener('beforeunload', (event) => hasGuests() && event.preventDefault(), { signal });
  return () => {
    hosting.abort();
    void screenLock?.release();
  };
}
