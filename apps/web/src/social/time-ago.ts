const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** A time that seems to lie ahead, because this device's clock is slow, is "just now". */
export function timeAgo(atMs: number, nowMs: number): string {
  const agoMs = nowMs - atMs;
  if (agoMs < MINUTE_MS) return 'just now';
  if (agoMs < HOUR_MS) return `${Math.floor(agoMs / MINUTE_MS)} min ago`;
  return `${Math.floor(agoMs / HOUR_MS)} h ago`;
}
