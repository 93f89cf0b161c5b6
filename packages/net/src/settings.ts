/** Fills in `defaults`, and refuses a setting that is not a number from zero up. */
export function withDefaults<T extends { [Key in keyof T]: number }>(defaults: T, given: Partial<NoInfer<T>>): T {
  const settings = { ...defaults };
  for (const key of Object.keys(defaults) as (keyof T & string)[]) {
    const value = given[key] ?? defaults[key];
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new RangeError(`The option ${key} must be a number from 0 up, not ${String(value)}.`);
    }
    settings[key] = value;
  }
  return settings;
}
