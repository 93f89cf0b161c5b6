import type { Worlds } from '@wingyard/game';
import type { Logger } from 'pino';
import type { UploadChecker } from '../assets/upload-checker.ts';
import type { Limits } from '../settings/limits.ts';
import type { Health } from '../watch/health.ts';
import type { Metrics } from '../watch/metrics.ts';
import type { Exposure } from './access.ts';
import type { ClientAddresses } from './client-addresses.ts';
import type { PageFiles } from './page-files.ts';

/** What the routes work with. */
export interface AppParts {
  worlds: Worlds;
  checker: UploadChecker;
  limits: Limits;
  page: PageFiles;
  exposure: Exposure;
  /** Whether players may host worlds from their browsers. */
  browserHosting: boolean;
  addresses: ClientAddresses;
  health: Health;
  metrics: Metrics;
  log: Logger;
  /** On whichever node it runs. */
  playersIn(world: string): number;
}
