import { MAX_KEY_LENGTH, quote } from '@wingyard/game';

/** What one setting may be. The command and the functions check with the same rules. */
export interface Rule<Value> {
  /** Completes "must be ...". */
  readonly expected: string;
  /** Keeps a refused value out of the error. */
  readonly isSecret?: boolean;
  /** The value as it will be used, or undefined when it breaks the rule. Numbers may come as text. */
  read(given: unknown): Value | undefined;
}

/** Reads a value by its rule, or throws an error that names it. */
export function check<Value>(name: string, given: unknown, rule: Rule<Value>): Value {
  const value = rule.read(given);
  if (value !== undefined) return value;
  throw new Error(`${name} must be ${rule.expected}${rule.isSecret ? '' : `, not ${quote(given)}`}.`);
}

export function numberFrom(min: number, max: number): Rule<number> {
  return {
    expected: `a number from ${min} to ${max}`,
    read(given) {
      const value = typeof given === 'string' && /^\d*\.?\d+$/.test(given) ? Number(given) : given;
      return typeof value === 'number' && value >= min && value <= max ? value : undefined;
    },
  };
}

export function wholeNumberFrom(min: number, max: number): Rule<number> {
  const anyNumber = numberFrom(min, max);
  return {
    expected: `a whole number from ${min} to ${max}`,
    read(given) {
      const value = anyNumber.read(given);
      return Number.isInteger(value) ? value : undefined;
    },
  };
}

export function oneOf<Value extends string>(values: readonly Value[]): Rule<Value> {
  return {
    expected: `one of ${values.join(', ')}`,
    read: (given) => values.find((value) => value === given),
  };
}

export function text(expected: string, pattern = /\S/): Rule<string> {
  return {
    expected,
    read: (given) => (typeof given === 'string' && pattern.test(given) ? given : undefined),
  };
}

/** An http or https URL, parsed. */
export function webUrl(given: unknown): URL | undefined {
  if (typeof given !== 'string' || !URL.canParse(given)) return undefined;
  const url = new URL(given);
  return url.protocol === 'http:' || url.protocol === 'https:' ? url : undefined;
}

export const flag: Rule<boolean> = {
  expected: 'true or false',
  read: (given) => (typeof given === 'boolean' ? given : undefined),
};

/** A switch, which a variable gives as a word. */
export const onOrOff: Rule<boolean> = {
  expected: 'true or false (or 1, 0, yes, no, on, off)',
  read(given) {
    if (typeof given !== 'string') return flag.read(given);
    if (/^(true|1|yes|on)$/i.test(given)) return true;
    return /^(false|0|no|off)$/i.test(given) ? false : undefined;
  },
};

export const origin: Rule<string> = {
  expected: 'an http or https address with no path, such as https://play.example.com',
  read(given) {
    const url = webUrl(given);
    return url && url.href === `${url.origin}/` ? url.origin : undefined;
  },
};

/** A key must fit in an HTTP header and in a socket's request. */
export const key: Rule<string> = {
  ...text(
    `1 to ${MAX_KEY_LENGTH} ASCII letters, digits and punctuation marks, with no spaces`,
    new RegExp(`^[!-~]{1,${MAX_KEY_LENGTH}}$`),
  ),
  isSecret: true,
};

export const password: Rule<string> = { ...text('text that is not empty'), isSecret: true };

/** Strict, since a stray `/` or `@` would make part of a password into a host, which errors name. */
const POSTGRES_URL = /^postgres(ql)?:\/\/([^\s/?#@]*@)?([\w.%-]*|\[[\da-f:.]+\])(:\d+)?(\/[^\s?#@]*)?(\?[^\s#@]*)?$/i;

export const nodeUrl: Rule<string> = {
  ...origin,
  expected: 'an http or https address with no path, such as http://10.0.0.5:3000',
};

export const databaseUrl: Rule<string> = {
  ...text(
    'like postgres://USER:PASSWORD@HOST/DATABASE, with any punctuation in the password percent-encoded',
    POSTGRES_URL,
  ),
  isSecret: true,
};
