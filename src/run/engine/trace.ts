import type { Test } from '../../model';
import type { Machine } from './machine';
import { valuesOf, type Placement } from './site';

/** The values after each of so many cycles of a test, whatever its verdict. */
export function* trace(machine: Machine, placement: Placement, test: Test, cycles: number): Generator<Float64Array> {
  machine.reset(test.inputs, cycles);
  while (machine.cycle < cycles) {
    machine.run(machine.cycle + 1);
    yield valuesOf(machine.registers, placement);
  }
}
