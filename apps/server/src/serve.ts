import { fileURLToPath } from 'node:url';
import { WORLD_STARTS } from '@wingyard/game';
import { destination, pino, stdTimeFunctions } from 'pino';
import { loadPageFiles } from './http/page-files.ts';
import { MAIN_WORLD } from './routes.ts';
import { serveStore } from './serve-store.ts';
import type { RunningServer } from './settings/server-options.ts';
import type { Settings } from './settings/settings.ts';
import { DATA_VERSION } from './store/migrations.ts';
import { openStore } from './store/open-store.ts';
import { issueFirstOwnerKey } from './store/owner-key.ts';
import type { StoreCall } from './store/sql-store.ts';
import { Health } from './watch/health.ts';
import { Metrics } from './watch/metrics.ts';

// The bundle sits beside the built page. Run from source, this file is further from it.
const BUILT_PAGE = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/web' : './web', import.meta.url);

/** Opens the store and serves it. Resolves once players can join; a start that fails leaves nothing open. */
export async function serve(settings: Settings, pageFolder = fileURLToPath(BUILT_PAGE)): Promise<RunningServer> {
  const log = pino({ level: settings.logLevel, base: undefined, timestamp: stdTimeFunctions.isoTime }, destination(2));
  const metrics = new Metrics();
  const store = await openStore(settings, { serving: true, onCall });
  const health = new Health(store);
  let service: RunningServer | undefined;

  function onCall(call: StoreCall): void {
    metrics.storeCalled(call);
    health.storeCalled(call);
  }

  async function release(): Promise<void> {
    health.isStopping = true;
    try {
      await service?.close();
    } finally {
      await store.close();
    }
  }

  try {
    const hasMain = (await store.listWorlds()).includes(MAIN_WORLD);
    if (!hasMain) await store.createWorld(MAIN_WORLD, WORLD_STARTS[settings.start]());
    service = await serveStore({ store, settings, page: await loadPageFiles(pageFolder), log, metrics, health });
    if (store.migrated > 0) log.info({ steps: store.migrated, version: DATA_VERSION }, 'The tables were migrated');
    // The key is shown only once, so it is issued when nothing else can fail.
    const ownerKey = settings.ownerToken === undefined ? await issueFirstOwnerKey(store) : null;
    const ownerLink = ownerKey ? `${settings.publicUrl ?? service.url}/#key=${ownerKey}` : undefined;
    let stopping: Promise<void> | undefined;
    return { ...service, ownerLink, close: () => (stopping ??= release().then(() => log.info('Stopped'))) };
  } catch (error) {
    await release();
    throw error;
  }
}
