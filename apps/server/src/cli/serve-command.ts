import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { type Command, Option } from 'commander';
import { isEveryInterface, linksForOthers } from '../http/listen.ts';
import { serve } from '../serve.ts';
import { quote } from '../settings/rules.ts';
import { DEFAULTS, readSettings, type SettingName, type Settings } from '../settings/settings.ts';
import { stopSignal } from './stop-signal.ts';

const FLAGS: [usage: string, description: string][] = [
  ['--port <number>', 'port to listen on; 0 takes a free one'],
  ['--host <address>', 'address to listen on; 0.0.0.0 lets other computers in'],
  ['--data <folder>', 'accepted, but unused: worlds live in memory'],
  ['--owner-token <token>', 'accepted, but unused: nothing can be edited yet'],
  ['--max-players <number>', 'players in one world'],
  ['--max-per-address <number>', 'connections from one address'],
  ['--hold-seconds <seconds>', "how long a dropped player's place is kept"],
  ['--public-url <url>', 'address that players see, behind a proxy or a tunnel'],
];

export function addServeCommand(program: Command): Command {
  const command = program.command('serve', { isDefault: true }).description('host a world (the default command)');
  for (const [usage, description] of FLAGS) command.addOption(optionWithVariable(usage, description));
  return command.allowExcessArguments().action(async () => {
    const [stray] = command.args;
    if (stray !== undefined) throw new Error(`There is no command ${quote(stray)}. See wingyard --help.`);
    await serveUntilStopped(settingsOf(command));
  });
}

function optionWithVariable(usage: string, description: string): Option {
  const option = new Option(usage, description);
  const defaults: Record<string, unknown> = DEFAULTS;
  const variable = `WINGYARD_${option.name().replaceAll('-', '_').toUpperCase()}`;
  return option.env(variable).default(defaults[option.attributeName()]);
}

/** An error names the flag or the variable, whichever gave the value. An empty variable counts as unset. */
function settingsOf(command: Command): Settings {
  const isVariable = (name: string) => command.getOptionValueSource(name) === 'env';
  const given = Object.entries(command.opts()).filter(([name, value]) => !(isVariable(name) && value === ''));
  return readSettings(Object.fromEntries(given), (name: SettingName) => {
    const option = command.options.find((candidate) => candidate.attributeName() === name);
    return (isVariable(name) ? option?.envVar : option?.long) ?? name;
  });
}

async function serveUntilStopped(settings: Settings): Promise<void> {
  const stop = stopSignal();
  const server = await serve(settings);
  console.log(`Wingyard is ready: ${server.url}`);
  if (settings.publicUrl) console.log(`Players join at ${settings.publicUrl}`);
  else if (isEveryInterface(settings.host)) {
    for (const link of linksForOthers(networkInterfaces(), server.port)) console.log(`Others join at ${link}`);
  }
  if (!stop.aborted) await once(stop, 'abort');
  await server.close();
}
