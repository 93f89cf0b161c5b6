import { fuzz } from './run/command.ts';

try {
  process.exitCode = await fuzz(new URL('targets.ts', import.meta.url).href, process.argv.slice(2), console.log);
} catch (error) {
  console.error(`fuzz: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
