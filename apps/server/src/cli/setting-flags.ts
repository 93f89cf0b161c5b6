/** Settings as a command's flags, each with its variable. */
import { type Command, Option } from 'commander';
import { SETTING_LIST, type SettingName } from '../settings/setting-table.ts';
import { readSettings, type Settings } from '../settings/settings.ts';

/** Adds the flags of these settings, or else of all. `ownHelp` is for those that mean something else to this command. */
export function addSettingFlags(
  command: Command,
  names?: readonly SettingName[],
  ownHelp: Partial<Record<SettingName, string>> = {},
): Command {
  for (const [name, setting] of SETTING_LIST) {
    if (!setting.flag || (names && !names.includes(name))) continue;
    const [value, help] = setting.flag;
    const words = name.split(/(?=[A-Z])/);
    const long = `--${words.join('-').toLowerCase()}`;
    const option = new Option(value === null ? long : `${long} <${value}>`, ownHelp[name] ?? help);
    command.addOption(
      option.env(`WINGYARD_${words.join('_').toUpperCase()}`).default(setting.default, shownAs(setting.default)),
    );
  }
  return command;
}

function shownAs(value: unknown): string | undefined {
  if (typeof value !== 'boolean') return undefined;
  return value ? 'on' : 'off';
}

/** An error names the flag or the variable, whichever gave the value. An empty variable counts as unset. */
export function settingsOf(command: Command): Settings {
  const given = SETTING_LIST.map(([name]) => [name, givenValue(command, name)]);
  return readSettings(Object.fromEntries(given), (name) => {
    const option = optionOf(command, name);
    return (command.getOptionValueSource(name) === 'env' ? option?.envVar : option?.long) ?? name;
  });
}

/** True if the command line names a folder, while a variable, which is easily forgotten, names a database. */
export function namesTwoStores(command: Command): boolean {
  const hasVariable = command.getOptionValueSource('databaseUrl') === 'env' && givenValue(command, 'databaseUrl');
  return Boolean(hasVariable) && command.getOptionValueSource('data') === 'cli';
}

/** For a command that works on either a folder or a database. */
export function storeSettingsOf(command: Command): Settings {
  if (!namesTwoStores(command)) return settingsOf(command);
  throw new Error(
    '--data names a folder, but WINGYARD_DATABASE_URL names a database. Leave out the one that you do not mean.',
  );
}

/** Undefined for a default, which can depend on other settings. */
function givenValue(command: Command, name: SettingName): unknown {
  const source = command.getOptionValueSource(name);
  if (source === 'cli') return command.getOptionValue(name);
  const variable = optionOf(command, name)?.envVar;
  // Commander would turn a switch on for any value of its variable, even "false".
  return source === 'env' && variable ? process.env[variable] || undefined : undefined;
}

function optionOf(command: Command, name: SettingName): Option | undefined {
  return command.options.find((option) => option.attributeName() === name);
}
