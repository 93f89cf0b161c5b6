const RETRY_AFTER_MS = 10_000;
const MAX_ATTEMPTS = 5;

/** When a download may next be tried. */
export class Retries {
  private attempts = 0;
  private nextAttemptMs = 0;

  get isDue(): boolean {
    return this.nextAttemptMs !== Number.POSITIVE_INFINITY && performance.now() >= this.nextAttemptMs;
  }

  begin(): void {
    this.attempts++;
    this.nextAttemptMs = Number.POSITIVE_INFINITY;
  }

  fail(): void {
    if (this.attempts < MAX_ATTEMPTS) this.nextAttemptMs = performance.now() + RETRY_AFTER_MS;
  }
}
