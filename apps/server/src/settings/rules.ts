/** What one setting may be. The command and the functions check with the same rules. */
export interface Rule<Value> {
  /** Completes "must be ...". */
  readonly expected: string;
  /** The value as it will be used, or undefined when it breaks the rule. Numbers may come as text. */
  read(given: unknown): Value | undefined;
}

const MAX_QUOTED_CHARACTERS = 80;

/** Reads a value by its rule, or throws an error that names it. */
export function check<Value>(name: string, given: unknown, rule: Rule<Value>): Value {
  const value = rule.read(given);
  if (value === undefined) throw new Error(`${name} must be ${rule.expected}, not ${quote(given)}.`);
  return value;
}

/** Someone else's text, made fit for one line of a message. */
export function quote(given: unknown, maxCharacters = MAX_QUOTED_CHARACTERS): string {
  if (typeof given !== 'string') return String(given);
  return JSON.stringify(given.length > maxCharacters ? `${given.slice(0, maxCharacters)}...` : given);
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
