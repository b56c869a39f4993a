import { CATALOG, cellId, cellName, linkedTile, neighbour, type Cell, type Tile, type TileGrid } from '../../../model';

/** The warning for a fixed In or Out tile that no wire could ever reach, since a player cannot open a fixed tile's ports. */
export function whyUnusable(tile: Tile, grid: TileGrid, isOnBoard: (cell: Cell) => boolean): string | undefined {
  if (tile.type !== 'in' && tile.type !== 'out') return undefined;
  const direction = tile.type === 'in' ? 'out' : 'in';
  const isUsable = tile[direction].some((port) => {
    const faced = neighbour(tile, port);
    return grid.get(cellId(faced))?.fixed ? !!linkedTile(grid, tile, port) : isOnBoard(faced);
  });
  if (isUsable) return undefined;
  const name = `The fixed ${CATALOG[tile.type].title} tile on ${cellName(tile)}`;
  return `${name} has no ${direction} port towards a free cell, so no player can wire it. Free it, open a port, and fix it again.`;
}
