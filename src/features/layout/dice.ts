import { drawFrom, nextSeed } from '../../base';

/** Seeded chance, so that a search of so many steps always ends the same way. */
export class Dice {
  constructor(private seed: number) {}

  /** In [0, 1). */
  draw(): number {
    this.seed = nextSeed(this.seed);
    return drawFrom(this.seed);
  }

  below(limit: number): number {
    return (this.draw() * limit) | 0;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)]!;
  }
}
