import { cellId, NA, type Cell } from '../../../../src/model';
import type { Shot } from '../../../../src/protocol';
import type { Scene } from '../../../../src/scene';

/** Finds a cell's place in the lists that come from the host, or -1. */
export function indexerOf(tiles: readonly Cell[]): (cell: Cell) => number {
  const indexes = new Map(tiles.map((tile, index) => [cellId(tile), index]));
  return (cell) => indexes.get(cellId(cell)) ?? -1;
}

export function valuesIn(shot: Shot, indexOf: (cell: Cell) => number): Scene['valueOn'] {
  const customPorts = new Map(shot.customPorts.map(([cell, port, value]) => [`${cell} ${port}`, value]));
  return (tile, port) =>
    (tile.type === 'custom' && port !== undefined ? customPorts.get(`${cellId(tile)} ${port}`) : shot.values[indexOf(tile)]) ??
    NA;
}
