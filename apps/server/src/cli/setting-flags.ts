/** Settings as a command's flags, each with its variable. */
import { type Command, Option } from 'commander';
import { SETTING_LIST, type SettingName } from '../settings/setting-table.ts';
import { readSettings, type Settings } from '../settings/settings.ts';

/** Adds the flags of these settings, or else of all. */
export function addSettingFlags(command: Command, names?: readonly SettingName[]): Command {
  for (const [name, setting] of SETTING_LIST) {
    if (!setting.flag || (names && !names.includes(name))) continue;
    const [value, help] = setting.flag;
    const words = name.split(/(?=[A-Z])/);
    const long = `--${words.join('-').toLowerCase()}`;
    const option = new Option(value === null ? long : `${long} <${value}>`, help);
    command.addOption(option.env(`WINGYARD_${words.join('_').toUpperCase()}`).default(setting.default));
  }
  return command;
}

/** An error names the flag or the variable, whichever gave the value. An empty variable counts as unset. */
export function settingsOf(command: Command): Settings {
  const given = SETTING_LIST.map(([name]) => [name, givenValue(command, name)]);
  return readSettings(Object.fromEntries(given), (name) => {
    const option = optionOf(command, name);
    return (command.getOptionValueSource(name) === 'env' ? option?.envVar : option?.long) ?? name;
  });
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
