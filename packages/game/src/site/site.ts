import type { StoredWorld } from '../store/world-store.ts';
import type { Access } from './access.ts';
import { Edits } from './edits.ts';
import { Layout } from './layout.ts';
import { Moderation } from './moderation.ts';
import { Permissions } from './permissions.ts';
import type { SiteContext } from './site-context.ts';
import { Uploads } from './uploads.ts';
import { WriteQueue } from './write-queue.ts';

/** A stored world, open for reading and changing whether or not anyone plays in it. It only wires the parts. */
export interface Site {
  /** Its store is the one that this world's writes must go through. */
  readonly context: SiteContext;
  readonly layout: Layout;
  readonly queue: WriteQueue;
  readonly edits: Edits;
  readonly uploads: Uploads;
  readonly permissions: Permissions;
  readonly moderation: Moderation;
}

export function openSite(name: string, stored: StoredWorld, access: Access, context: SiteContext): Site {
  const layout = new Layout(name, stored);
  const queue = new WriteQueue(layout, context);
  const parts = { ...context, layout, queue, access };
  return {
    context,
    layout,
    queue,
    edits: new Edits(parts),
    uploads: new Uploads(parts),
    permissions: new Permissions(parts),
    moderation: new Moderation(parts),
  };
}
