/** A sorted list that is filled afresh every frame, in the memory of the last. It suits hundreds of items, not more. */
export class Ranking<Item> {
  count = 0;
  private readonly items: (Item | null)[] = [];
  private readonly isBefore: (a: Item, b: Item) => boolean;

  constructor(isBefore: (a: Item, b: Item) => boolean) {
    this.isBefore = isBefore;
  }

  /** Goes after its equals. */
  add(item: Item): void {
    let place = this.count++;
    while (place > 0 && this.isBefore(item, this.at(place - 1))) {
      this.items[place] = this.at(place - 1);
      place--;
    }
    this.items[place] = item;
  }

  at(place: number): Item {
    return this.items[place] as Item;
  }

  clear(): void {
    this.items.fill(null);
    this.count = 0;
  }
}
