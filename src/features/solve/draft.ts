import { actsAsWire, cellId, gridOf, isPlainWire, opposite, type Port, type Tile, type TileType } from '../../model';
import type { Blueprint } from './blueprint';
import type { Floor } from './floor';
import { Means, NOWHERE, type Demand, type Move } from './layout';
import { kindKey } from './program';

/**
 * What each kind of change counts for. A player's tile is `lost` if it changes type or goes unused, which counts for more
 * than adding one.
 */
const WEIGHTS = { port: 1, settings: 2, added: 2, lost: 5 };

function weightOfPutting(type: TileType, present: Tile | undefined): number {
  if (!present) return WEIGHTS.added;
  return present.type === type ? WEIGHTS.settings : WEIGHTS.lost;
}

/** What the player has built so far, from which a layout's changes are counted. */
export class Draft {
  /** By the floor's cells, with the fixed tiles. */
  private readonly tiles: readonly (Tile | undefined)[];
  private readonly keys: readonly (string | undefined)[];

  constructor(
    floor: Floor,
    private readonly own: readonly Tile[],
  ) {
    const grid = gridOf(own);
    this.tiles = floor.cells.map((cell, index) => floor.fixed[index] ?? grid.get(cellId(cell)));
    this.keys = this.tiles.map((tile) => tile && kindKey(tile));
  }

  changesBy({ keys, program }: Blueprint, demand: Demand, { cell, port, means }: Move): number {
    const tile = this.tiles[cell];
    const isThere =
      means === Means.Link ||
      (means === Means.Wire
        ? tile && (tile.fixed ? actsAsWire(tile) : isPlainWire(tile))
        : this.keys[cell] === keys[demand.node]);
    const forTile = isThere ? 0 : weightOfPutting(means === Means.Wire ? 'equal' : program[demand.node]!.type, tile);
    if (demand.cell === NOWHERE) return forTile;
    const areOpen = [this.tiles[demand.cell]?.in.includes(port as Port), tile?.out.includes(opposite(port as Port))];
    return forTile + WEIGHTS.port * areOpen.filter((isOpen) => !isOpen).length;
  }

  /** The weight of the player's tiles that a finished layout does not use. */
  changesLeftBy(layout: readonly Tile[]): number {
    const grid = gridOf(layout);
    return WEIGHTS.lost * this.own.filter((tile) => !grid.has(cellId(tile))).length;
  }
}
