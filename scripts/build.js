// `npm run build`: builds the server, the page and the library afresh.
import { buildApp, buildLibrary } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { say, script } from './steps/processes.js';

await script(async () => {
  await ensureInstalled();
  await buildApp();
  await buildLibrary();
  say('Built dist/ and packages/net/dist/.');
});
