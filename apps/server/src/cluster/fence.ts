import { Denial } from '@wingyard/game';
import type { Database } from '../store/tables.ts';
import type { Lease } from './registry.ts';

export const MOVED = 'This world has moved to another server.';

export class FencedOut extends Denial {
  constructor() {
    super('busy', `${MOVED} Try again.`);
  }
}

/**
 * Begins a write under a lease. It locks the fence until the transaction ends, so a takeover comes either before the
 * write, which then fails, or after it, and reads it. A lease that has lapsed is good until someone takes it.
 */
export async function checkFence(db: Database, { name, fence }: Lease): Promise<void> {
  const query = db.selectFrom('leases').select('node').where('name', '=', name).where('fence', '=', fence);
  const row = await query.forKeyShare().executeTakeFirst();
  if (!row?.node) throw new FencedOut();
}
