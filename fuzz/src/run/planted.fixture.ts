/** Targets with a fault at their third input. */

function planted(fault) {
  const open = () => {
    let fed = 0;
    return { feed: () => (++fed === 3 ? fault() : 'accepted') };
  };
  return async () => ({ open });
}

const forever = () => new Promise(() => {});

export const TARGETS = {
  'stray-rejection': planted(() => {
    Promise.reject(new Error('Nobody handles this.'));
    return forever();
  }),
  'endless-loop': async () => ({
    open: () => ({
      feed() {
        for (;;);
      },
    }),
  }),
  'endless-growth': planted(() => {
    for (const kept = []; ; ) kept.push(new Uint8Array(1e7).fill(1));
  }),
  'sudden-death': planted(() => process.kill(process.pid, 'SIGKILL')),
};
