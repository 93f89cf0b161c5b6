import type { Worlds } from '@wingyard/game';
import type { Logger } from 'pino';
import type { Limits } from '../settings/limits.ts';
import type { Exposure } from './access.ts';
import type { PageFiles } from './page-files.ts';

/** What the routes work with. */
export interface AppParts {
  worlds: Worlds;
  limits: Limits;
  page: PageFiles;
  exposure: Exposure;
  log: Logger;
  playersIn(world: string): number;
}
