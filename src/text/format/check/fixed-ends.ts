import {
  CATALOG,
  cellId,
  cellName,
  linkedTile,
  neighbour,
  propertyOf,
  type Cell,
  type Direction,
  type Tile,
  type TileGrid,
} from '../../../model';

/** The warning for a fixed In or Out tile that no wire could ever reach, since a player cannot open a fixed tile's ports. */
export function whyUnusable(tile: Tile, grid: TileGrid, isOnBoard: (cell: Cell) => boolean): string | undefined {
  if (tile.type !== 'in' && tile.type !== 'out') return undefined;
  const needed: Direction[] = tile.type === 'out' ? ['in'] : propertyOf(tile, 'onDemand') ? ['out', 'in'] : ['out'];
  const isUsable = (direction: Direction): boolean =>
    tile[direction].some((port) => {
      const faced = neighbour(tile, port);
      return grid.get(cellId(faced))?.fixed ? !!linkedTile(grid, tile, port) : isOnBoard(faced);
    });
  const lacking = needed.find((direction) => !isUsable(direction));
  if (!lacking) return undefined;
  const name = `The fixed ${CATALOG[tile.type].title} tile on ${cellName(tile)}`;
  return `${name} has no ${lacking} port towards a free cell, so no player can wire it. Free it, open a port, and fix it again.`;
}
