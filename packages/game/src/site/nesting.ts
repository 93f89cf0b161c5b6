/** `JSON.parse` reads any depth, but `JSON.stringify` and a copy to another thread overflow the stack on it. */
export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth === 0) return true;
  const members = Array.isArray(value) ? value : Object.values(value);
  return members.some((member) => nestsDeeperThan(member, depth - 1));
}
