import { quote } from '@wingyard/game';
import { check } from './rules.ts';
import type { ServerOptions } from './server-options.ts';
import { SETTING_LIST, SETTINGS, type SettingName } from './setting-table.ts';

type WithoutDefault = 'ownerToken' | 'publicUrl' | 'iceServers' | 'databaseUrl' | 'nodeUrl' | 'trustProxy';

/** The options once checked, with their defaults. */
export type Settings = Required<Omit<ServerOptions, WithoutDefault>> & Pick<ServerOptions, WithoutDefault>;

export const DEFAULTS = Object.fromEntries(SETTING_LIST.map(([name, setting]) => [name, setting.default])) as Settings;

/** Checks options from a caller or a command line. `label` gives the name by which the user knows each. */
export function readSettings(given: object, label: (name: SettingName) => string = String): Settings {
  const settings: Settings = { ...DEFAULTS };
  for (const [name, value] of Object.entries(given)) {
    if (!isSettingName(name)) {
      throw new Error(`There is no option ${quote(name)}. The options are ${Object.keys(SETTINGS).join(', ')}.`);
    }
    if (value === undefined) continue;
    Object.assign(settings, { [name]: check<unknown>(label(name), value, SETTINGS[name].rule) });
  }
  const hasHost = 'host' in given && given.host !== undefined;
  if (settings.lan && !hasHost) settings.host = '0.0.0.0';
  return settings;
}

function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(SETTINGS, name);
}
