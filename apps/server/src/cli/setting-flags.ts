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
    const option = new Option(`--${words.join('-').toLowerCase()} <${value}>`, help);
    command.addOption(option.env(`WINGYARD_${words.join('_').toUpperCase()}`).default(setting.default));
  }
  return command;
}

/** An error names the flag or the variable, whichever gave the value. An empty variable counts as unset. */
export function settingsOf(command: Command): Settings {
  const isVariable = (name: string) => command.getOptionValueSource(name) === 'env';
  const values = SETTING_LIST.map(([name]) => [name, command.getOptionValue(name)]);
  const given = values.filter(([name, value]) => !(isVariable(name) && value === ''));
  return readSettings(Object.fromEntries(given), (name) => {
    const option = command.options.find((candidate) => candidate.attributeName() === name);
    return (isVariable(name) ? option?.envVar : option?.long) ?? name;
  });
}
