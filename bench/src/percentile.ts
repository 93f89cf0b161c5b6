/** The smallest value that at least `share` of them do not exceed. 0 if there are none. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
}
