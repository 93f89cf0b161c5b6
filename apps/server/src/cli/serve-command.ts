import { once } from 'node:events';
import { quote } from '@wingyard/game';
import type { Command } from 'commander';
import { joinLines } from '../lan/join-lines.ts';
import { serve } from '../serve.ts';
import type { RunningServer } from '../settings/server-options.ts';
import { DEFAULTS, type Settings } from '../settings/settings.ts';
import { addSettingFlags, namesTwoStores, settingsOf } from './setting-flags.ts';
import { stopSignal } from './stop-signal.ts';

const TWO_STORES =
  'The worlds are in the database that WINGYARD_DATABASE_URL names. To serve those in --data, unset it.';

export function addServeCommand(program: Command): Command {
  const command = program.command('serve', { isDefault: true }).description('host worlds (the default command)');
  addSettingFlags(command);
  return command.allowExcessArguments().action(async () => {
    const [stray] = command.args;
    if (stray === undefined) return serveUntilStopped(settingsOf(command), namesTwoStores(command) ? [TWO_STORES] : []);
    // It could be the second half of a token with a space in it.
    const mayBeSecret = (name: string) => command.getOptionValueSource(name) === 'cli';
    if (mayBeSecret('ownerToken')) throw new Error('An argument belongs to no flag. --owner-token can have no spaces.');
    if (mayBeSecret('databaseUrl'))
      throw new Error('An argument belongs to no flag. --database-url can have no spaces.');
    throw new Error(`There is no command ${quote(stray)}. See wingyard --help.`);
  });
}

async function serveUntilStopped(settings: Settings, notes: string[]): Promise<void> {
  const stop = stopSignal();
  const server = await serve(settings);
  const lines = [`Wingyard is ready: ${server.url}`, ...joinLines(server, settings), lineForOwner(server, settings)];
  // One write, so that a reader who takes only the first line and closes the pipe does no harm.
  console.log([...lines, ...notes].join('\n'));
  if (!stop.aborted) await once(stop, 'abort');
  await server.close();
}

function lineForOwner(
  { ownerLink, port }: RunningServer,
  { ownerToken, data, databaseUrl, lan, publicUrl }: Settings,
): string {
  if (ownerLink) return `The owner's link, to build with. Keep it secret; it is shown only once: ${ownerLink}`;
  const program = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'wingyard';
  const folderFlag = data === DEFAULTS.data ? '' : ` --data ${JSON.stringify(data)}`;
  const dataFlag = databaseUrl ? ' --database-url URL' : folderFlag;
  const portFlag = port === DEFAULTS.port ? '' : ` --port ${port}`;
  const addressFlag = publicUrl ? ` --public-url ${publicUrl}` : portFlag;
  const command = `${program} owner-link${dataFlag}${addressFlag}${lan ? ' --lan' : ''}`;
  const way = ownerToken ? 'add /#key= and your owner token to the address' : "open the owner's link";
  return `To build, ${way}. For a new owner's link, run: ${command}`;
}
