import { groupedBy } from '../../base';
import { propertyOf, readingOrder, type Cell, type Tile, type TileGrid } from '../../model';

/** Out tiles that share a stream append to it in reading order, so moving one can change what is written. */
export class StreamOrder {
  private readonly shared: readonly (readonly [stream: string, writers: readonly Tile[]])[];

  constructor(grid: TileGrid) {
    const outs = [...grid.values()].filter(({ type }) => type === 'out').sort(readingOrder);
    this.shared = [...groupedBy(outs, (tile) => propertyOf(tile, 'stream'))].filter(([, writers]) => writers.length > 1);
  }

  /** A stream whose Out tiles would come in another order. */
  upsetBy(cellAfter: (tile: Tile) => Cell): string | undefined {
    const isUpset = (cells: readonly Cell[]): boolean =>
      cells.some((cell, index) => index > 0 && readingOrder(cells[index - 1]!, cell) > 0);
    return this.shared.find(([, writers]) => isUpset(writers.map(cellAfter)))?.[0];
  }
}
