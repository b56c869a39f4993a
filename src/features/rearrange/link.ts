import { cellId, cellOf, linkedTile, opposite, sameCell, type Cell, type Port, type TileGrid } from '../../model';
import type { Netlist } from '../layout/netlist';

/** A link, by the tile that it leads to and the port that it enters by. */
export interface Link {
  readonly cell: Cell;
  readonly port: Port;
}

export const NO_WIRE = { refusal: 'There is no wire here.' };

/** The link on a side of a tile, whichever way it runs. */
export function linkAt(grid: TileGrid, cell: Cell, port: Port): Link | undefined {
  const tile = grid.get(cellId(cell));
  const other = tile && linkedTile(grid, tile, port);
  if (!other) return undefined;
  return tile.in.includes(port) ? { cell: cellOf(tile), port } : { cell: cellOf(other), port: opposite(port) };
}

/** Those that lead to the tile, and then those that leave it. */
export function linksOf(grid: TileGrid, cell: Cell): Link[] {
  const tile = grid.get(cellId(cell));
  return tile ? [...tile.in, ...tile.out].flatMap((port) => linkAt(grid, tile, port) ?? []) : [];
}

/** The numbers of the connections that pass over a link. Before a fork there are several. */
export function connectionsOver({ operators, connections }: Netlist, { cell, port }: Link): number[] {
  return [...connections.keys()].filter((index) => {
    const { to, rank, path = [] } = connections[index]!;
    return (rank === port && sameCell(operators[to]!.tile, cell)) || path.some((step) => sameCell(step, cell));
  });
}
