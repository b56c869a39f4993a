import { drawFrom, mixSeed, nextSeed } from '../base';

export class Random {
  private seed = 0;

  constructor(text: string) {
    for (let index = 0; index < text.length; index++) this.seed = mixSeed(this.seed, text.charCodeAt(index)) | 0;
  }

  fraction(): number {
    this.seed = nextSeed(this.seed);
    return drawFrom(this.seed);
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** In place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
    return items;
  }
}
