// npm runs this before it packs a package, and when it installs one from git. `library` stands for @wingyard/net.
import { buildLibrary, ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { script } from './steps/processes.js';

await script(async () => {
  await ensureInstalled();
  await (process.argv[2] === 'library' ? buildLibrary() : ensureBuilt());
});
