import { cellId, type Cell } from '../board/hex';
import type { Test } from '../board/puzzle';
import type { Machine } from './machine';
import type { Placement } from './netlist';

/** The board inside the custom tile at the end of a path of cells. */
export function placementAt(machine: Machine, path: readonly Cell[]): Placement | undefined {
  return path.reduce<Placement | undefined>((outer, cell) => outer?.inside.get(cellId(cell)), machine.netlist.top);
}

/** The value of each tile of a placement, in reading order. */
export function valuesOf(machine: Machine, { values }: Placement): Float64Array {
  const row = new Float64Array(values.length);
  for (let index = 0; index < row.length; index++) row[index] = machine.valueIn(values[index]!);
  return row;
}

/** The values after each of so many cycles of a test, whatever its verdict. */
export function* trace(machine: Machine, placement: Placement, test: Test, cycles: number): Generator<Float64Array> {
  machine.reset(test.inputs, cycles);
  while (machine.cycle < cycles) {
    machine.runToOutput(machine.cycle + 1);
    yield valuesOf(machine, placement);
  }
}
