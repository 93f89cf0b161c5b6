/** The last few of a series of measurements, in order of size. */
export class RecentValues {
  readonly sorted: number[] = [];
  private readonly inOrder: number[] = [];
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  add(value: number): void {
    if (this.inOrder.push(value) > this.capacity) {
      this.sorted.splice(this.sorted.indexOf(this.inOrder.shift() as number), 1);
    }
    this.sorted.splice(this.countUpTo(value), 0, value);
  }

  countUpTo(limit: number): number {
    let count = this.sorted.length;
    while (count > 0 && (this.sorted[count - 1] as number) > limit) count--;
    return count;
  }

  clear(): void {
    this.sorted.length = 0;
    this.inOrder.length = 0;
  }
}
