import { groupedBy } from '../../base';
import { propertyOf } from '../../model';
import type { Netlist } from './netlist';

/** The Out tiles of each stream that has several. They write in reading order, so a layout must keep them in the netlist's order. */
export function sharedWritersOf({ operators }: Netlist): number[][] {
  const outs = [...operators.keys()].filter((index) => operators[index]!.tile.type === 'out');
  const streams = groupedBy(outs, (index) => propertyOf(operators[index]!.tile, 'stream'));
  return [...streams.values()].filter(({ length }) => length > 1);
}

/** How many of them stand before the one that they should follow. Cells are numbered in reading order. */
export function countOutOfTurn(writers: readonly (readonly number[])[], cells: Int32Array): number {
  let count = 0;
  for (const outs of writers)
    for (let index = 1; index < outs.length; index++) if (cells[outs[index]!]! < cells[outs[index - 1]!]!) count++;
  return count;
}
