import { strideFor, type Job } from '../../base';
import { isValid, type Test } from '../../model';
import type { Machine } from '../engine/machine';
import { StallWatch } from '../engine/stall';

/** Runs a test, whatever its verdict, and notes the cycle in which each of some registers first holds a value. */
export class FirstValues {
  /** By register. */
  readonly cycles = new Map<number, number>();
  /** True once it is certain that no other register will get a value before the run ends. */
  isComplete = false;

  constructor(
    private readonly machine: Machine,
    private readonly awaited: number[],
  ) {}

  /** The last cycle that has been run. */
  get reached(): number {
    return this.machine.cycle;
  }

  /** Gives up after `mostPieces` of work. */
  *run(test: Test, lastCycle: number, mostPieces: number): Job {
    const { machine } = this;
    const stride = strideFor(machine.netlist.top.board.totals.tiles);
    const end = Math.min(lastCycle, stride * mostPieces);
    machine.reset(test.inputs, end);
    const stall = new StallWatch(machine, true);
    stall.start();
    while (this.awaited.length > 0 && machine.cycle < lastCycle) {
      if (machine.cycle === end) return;
      machine.run(machine.cycle + 1);
      this.noteArrivals();
      if (stall.hasStalled(0)) break;
      if (machine.cycle % stride === 0) yield;
    }
    this.isComplete = true;
  }

  private noteArrivals(): void {
    const { awaited } = this;
    const { registers, cycle } = this.machine;
    for (let index = awaited.length - 1; index >= 0; index--) {
      const register = awaited[index]!;
      if (!isValid(registers[register]!)) continue;
      this.cycles.set(register, cycle);
      awaited[index] = awaited.at(-1)!;
      awaited.pop();
    }
  }
}
