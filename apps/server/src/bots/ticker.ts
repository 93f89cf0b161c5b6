// One timer drives every bot in the process, so hundreds cost no more timers than one.

/** Twice the rate at which input is sent. Each tick runs all the steps that are due. */
const TICK_MS = 25;

const listeners = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

/** Calls `listener` on every tick, until the returned function is called. */
export function onTick(listener: () => void): () => void {
  listeners.add(listener);
  timer ??= setInterval(tick, TICK_MS);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

function tick(): void {
  for (const listener of listeners) listener();
}
