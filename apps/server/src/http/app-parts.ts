import type { Worlds } from '@wingyard/game';
import type { Logger } from 'pino';
import type { UploadChecker } from '../assets/upload-checker.ts';
import type { Limits } from '../settings/limits.ts';
import type { Exposure } from './access.ts';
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
  log: Logger;
  playersIn(world: string): number;
}
