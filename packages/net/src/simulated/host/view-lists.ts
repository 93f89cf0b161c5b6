/**
 * What every view holds, one list after another. In each send a view reads its list from `before` and writes it anew
 * at the end of `now`. Views take turns in the same order each time, so the processor can fetch ahead.
 *
 * A view that misses a send loses its list, and must start afresh.
 */
export class ViewLists {
  before = new Int32Array(0);
  now = new Int32Array(0);
  /** Of all that is in `now`. */
  end = 0;

  beginSend(): void {
    [this.before, this.now] = [this.now, this.before];
    this.end = 0;
  }

  makeRoom(entries: number): void {
    const { now, end } = this;
    if (end + entries <= now.length) return;
    this.now = new Int32Array(2 * (end + entries));
    this.now.set(now);
  }
}
