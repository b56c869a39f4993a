import { drawFrom, mixSeed, nextSeed } from '../../base';

/** The draws of one game. Every game ID depends on their order, in this whole folder, so that order can never change. */
export class Dice {
  private seed: number;

  constructor(text: string) {
    this.seed = [...text].reduce((seed, letter) => mixSeed(seed, letter.charCodeAt(0)), 0);
  }

  /** In [0, 1). */
  draw(): number {
    this.seed = nextSeed(this.seed);
    return drawFrom(this.seed);
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.draw() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }
}
