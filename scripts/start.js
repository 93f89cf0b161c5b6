// `npm start [-- FLAGS]`: serves from this checkout.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { ROOT, script, USER_FOLDER } from './steps/processes.js';

await script(async () => {
  await ensureInstalled();
  await ensureBuilt();
  process.chdir(USER_FOLDER);
  // The server runs in this process, so it reads the same arguments and gets the same signals.
  await import(pathToFileURL(join(ROOT, 'dist', 'cli.js')).href);
});
