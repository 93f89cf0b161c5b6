/** Whether this server can do its whole job now: let players in, and save what they build. */
import { Denial } from '@wingyard/game';
import { type Clock, systemClock } from '@wingyard/net';
import { sharedCall } from '../shared-call.ts';
import type { SqlStore, StoreCall } from '../store/sql-store.ts';

const ANSWER_WITHIN_MS = 3000;

export type HealthReport = { status: 'ok' } | { status: 'stopping' | 'failing'; message: string };

type Probed = Pick<SqlStore, 'readOwnerHash' | 'probeWrite'>;

export class Health {
  isStopping = false;
  /** In a cluster, whether its leases are being renewed. */
  isRenewing = () => true;
  private readonly store: Probed;
  private readonly clock: Clock;
  private hasWriteFailed = false;

  constructor(store: Probed, clock = systemClock) {
    this.store = store;
    this.clock = clock;
  }

  storeCalled({ kind, hasFailed }: StoreCall): void {
    if (kind === 'write') this.hasWriteFailed = hasFailed;
  }

  async report(): Promise<HealthReport> {
    if (this.isStopping) return { status: 'stopping', message: 'The server is stopping.' };
    const message = this.isRenewing() ? await this.probeInTime() : 'The server cannot reach its database.';
    return message ? { status: 'failing', message } : { status: 'ok' };
  }

  private probeInTime(): Promise<string | null> {
    return new Promise((resolve) => {
      const slow = `The store has not answered for ${ANSWER_WITHIN_MS / 1000} s.`;
      const cancel = this.clock.after(ANSWER_WITHIN_MS, () => resolve(slow));
      void this.probe().then(resolve).finally(cancel);
    });
  }

  /** It writes only while the last write has failed, since a full disk can still be read. */
  private readonly probe = sharedCall(async () => {
    try {
      await (this.hasWriteFailed ? this.store.probeWrite() : this.store.readOwnerHash());
      return null;
    } catch (error) {
      return error instanceof Denial ? error.message : 'The store has failed. Restart the server.';
    }
  });
}
