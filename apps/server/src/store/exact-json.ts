/** JSON from which `JSON.parse` gets every bit back. `JSON.stringify` alone writes minus zero as 0, and NaN as null. */
export function exactJson(value: unknown): string {
  if (!hasOddNumber(value)) return JSON.stringify(value);
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'number') throw new RangeError(`${value} cannot be stored: a number must be finite.`);
  if (Array.isArray(value)) return `[${value.map(exactJson).join(',')}]`;
  const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${exactJson(field)}`).join(',')}}`;
}

function hasOddNumber(value: unknown): boolean {
  if (typeof value === 'number') return Object.is(value, -0) || !Number.isFinite(value);
  if (Array.isArray(value)) return value.some(hasOddNumber);
  return typeof value === 'object' && value !== null && Object.values(value).some(hasOddNumber);
}
