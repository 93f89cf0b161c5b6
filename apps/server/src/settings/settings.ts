import { check, numberFrom, oneOf, quote, type Rule, text, webUrl, wholeNumberFrom } from './rules.ts';
import type { ServerOptions } from './server-options.ts';

export const DEFAULTS = {
  port: 3000,
  host: '127.0.0.1',
  data: './wingyard-data',
  maxPlayers: 200,
  maxPerAddress: 100,
  holdSeconds: 45,
  logLevel: 'info',
} satisfies ServerOptions;

/** The options once checked, with their defaults. */
export type Settings = ServerOptions & Required<Pick<ServerOptions, keyof typeof DEFAULTS>>;

export type SettingName = keyof ServerOptions;

const origin: Rule<string> = {
  expected: 'an http or https address with no path, such as https://play.example.com',
  read(given) {
    const url = webUrl(given);
    return url && url.href === `${url.origin}/` ? url.origin : undefined;
  },
};

const RULES: { [Name in SettingName]-?: Rule<NonNullable<ServerOptions[Name]>> } = {
  port: wholeNumberFrom(0, 65_535),
  host: text('an IP address or a host name with no port, such as 0.0.0.0', /^([\w.-]+|[\da-f]*:[\da-f]*:[\w:.%]*)$/i),
  data: text('the path of a folder'),
  ownerToken: text('text that is not empty'),
  maxPlayers: wholeNumberFrom(1, 10_000),
  maxPerAddress: wholeNumberFrom(1, 100_000),
  holdSeconds: numberFrom(0, 86_400),
  publicUrl: origin,
  logLevel: oneOf(['info', 'warn', 'error', 'silent']),
};

/** Checks options from a caller or a command line. `label` gives the name by which the user knows each. */
export function readSettings(given: object, label: (name: SettingName) => string = String): Settings {
  const settings: Settings = { ...DEFAULTS };
  for (const [name, value] of Object.entries(given)) {
    if (!isSettingName(name)) {
      throw new Error(`There is no option ${quote(name)}. The options are ${Object.keys(RULES).join(', ')}.`);
    }
    if (value !== undefined) Object.assign(settings, { [name]: check<unknown>(label(name), value, RULES[name]) });
  }
  return settings;
}

function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(RULES, name);
}
