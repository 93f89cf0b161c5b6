import type { Access } from './access.ts';
import type { Layout } from './layout.ts';
import type { SiteContext } from './site-context.ts';
import type { WriteQueue } from './write-queue.ts';

/** What the parts of one site work with. */
export interface SiteParts extends SiteContext {
  readonly layout: Layout;
  readonly queue: WriteQueue;
  readonly access: Access;
}
