import { cellId, cellOf, gridOf, type Cell, type Tile, type TileChange } from '../../model';
import type { Netlist } from '../layout/netlist';
import { writeTiles } from '../layout/write-tiles';
import type { Area } from './area';

const wireCells = ({ connections }: Netlist): Cell[] => connections.flatMap(({ path }) => path ?? []);

/**
 * The changes that turn an area into a netlist as it lies. A wire tile stays on its cell if a wire is still there, and else
 * becomes one of the new ones, so that the text changes little and keeps its comments.
 */
export function changesBetween({ editable: { grid } }: Area, before: Netlist, after: Netlist): TileChange[] {
  const written = gridOf(writeTiles(after, undefined, grid));
  const change = (from: Cell | undefined, to: Cell | undefined): TileChange[] => {
    const tile: Tile | undefined = to && written.get(cellId(to));
    return from && tile && grid.get(cellId(from)) === tile ? [] : [{ from: from && cellOf(from), to: tile }];
  };
  const changes = after.operators.flatMap(({ tile }, operator) => change(before.operators[operator]?.tile, tile));

  const old = gridOf(wireCells(before));
  const laid = gridOf(wireCells(after));
  for (const [id, cell] of old) {
    if (!laid.delete(id)) continue;
    old.delete(id);
    changes.push(...change(cell, cell));
  }
  function pair(froms: readonly Cell[], tos: readonly Cell[]): void {
    const leaving = froms.filter((cell) => old.has(cellId(cell)));
    for (const [index, to] of tos.filter((cell) => laid.has(cellId(cell))).entries()) {
      const from = leaving[index];
      if (!from) return;
      old.delete(cellId(from));
      laid.delete(cellId(to));
      changes.push(...change(from, to));
    }
  }
  for (const [index, { path = [] }] of before.connections.entries()) pair(path, after.connections[index]?.path ?? []);
  return [
    ...changes,
    ...[...old.values()].flatMap((cell) => change(cell, undefined)),
    ...[...laid.values()].flatMap((cell) => change(undefined, cell)),
  ];
}
