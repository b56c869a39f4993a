import { strideFor, type Job } from '../../base';
import type { Puzzle } from '../../model';
import { Machine } from './machine';
import type { Placement } from './site';
import { TestRun, type Moment } from './test-run';

/** How much work there is between two checkpoints, until memory calls for fewer of them. */
const TILE_CYCLES_APART = 200_000;
const MOST_BYTES = 32 * 1024 * 1024;
const MOST_CHECKPOINTS = 8192;

/**
 * One test's run, in which any cycle can be reached again.
 *
 * This is checkpoint and replay. A run is deterministic, so any cycle is found by restoring the last checkpoint before it and
 * running on. When there are too many checkpoints, every other one is dropped and their spacing doubles, which bounds the
 * memory.
 */
export class Timeline {
  /** Shared by all heads, so its cycle and registers are those of the head used last. Read them through a head. */
  readonly run: TestRun;
  readonly top: Placement;
  /** How many cycles make one piece of a job. */
  readonly stride: number;
  /** The furthest cycle that has been run. */
  reached = 0;
  /** The cycles from one checkpoint to the next. */
  spacing: number;

  private readonly mostCheckpoints: number;
  private checkpoints: Moment[];
  private holder: Head | undefined;

  constructor(
    { board, tests, limits }: Puzzle,
    test: number,
    seed: number,
    tuning: { spacing?: number; mostCheckpoints?: number; compileAfter?: number } = {},
  ) {
    const machine = new Machine(board, seed, tuning);
    this.run = new TestRun(machine, tests.at(test), limits.cycles);
    this.top = machine.netlist.top;
    this.stride = strideFor(board.totals.tiles);
    this.spacing = tuning.spacing ?? Math.ceil(TILE_CYCLES_APART / (board.totals.tiles + 50));
    const bytes = machine.registers.byteLength + this.run.recorder.lastWrites.byteLength + 64 * this.run.outputs.length;
    this.mostCheckpoints = tuning.mostCheckpoints ?? Math.min(MOST_CHECKPOINTS, MOST_BYTES / bytes);
    this.checkpoints = [this.run.save()];
  }

  /** The cycle of the verdict, as far as is known. A board that has stalled can be run beyond it, to the cycle limit. */
  get end(): number {
    return this.run.result?.stalledAt ?? this.run.lastCycle;
  }

  /** A new place in the run, at cycle 0. */
  head(): Head {
    return new Head(this, this.checkpointAtOrBefore(0));
  }

  /** Loads a head's state into the one machine, after saving that of the head that had it. */
  lendTo(head: Head): TestRun {
    if (this.holder !== head) {
      if (this.holder) this.holder.parked = this.run.save();
      if (head.parked) this.run.restore(head.parked);
      this.holder = head;
      head.parked = undefined;
    }
    return this.run;
  }

  /** The latest checkpoint for which `holds` is true, or else the one at cycle 0. */
  lastCheckpointWhere(holds: (moment: Moment) => boolean): Moment {
    return this.checkpoints.findLast(holds) ?? this.checkpoints[0]!;
  }

  checkpointAtOrBefore(cycle: number): Moment {
    return this.checkpoints[Math.min(Math.floor(cycle / this.spacing), this.checkpoints.length - 1)]!;
  }

  /** May stop short, at a checkpoint or at the verdict. */
  advance(head: Head, cycles: number): void {
    const run = this.lendTo(head);
    const due = this.checkpoints.length * this.spacing;
    run.advance(Math.min(cycles, due - run.machine.cycle));
    this.reached = Math.max(this.reached, run.machine.cycle);
    if (run.machine.cycle < due) return;
    this.checkpoints.push(run.save());
    if (this.checkpoints.length <= this.mostCheckpoints) return;
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }
}

/** A place in a timeline. Moving one head leaves the others where they are. */
export class Head {
  constructor(
    private readonly timeline: Timeline,
    /** Missing while the machine holds this head's state. */
    public parked: Moment | undefined,
  ) {}

  get cycle(): number {
    return this.parked?.cycle ?? this.timeline.lendTo(this).machine.cycle;
  }

  /** The machine's own state, not a copy: valid only until any head is used again. */
  get now(): Moment {
    const { machine, outputs, recorder } = this.timeline.lendTo(this);
    return { cycle: machine.cycle, registers: machine.registers, outputs, lastWrites: recorder.lastWrites };
  }

  save(): Moment {
    return this.parked ?? this.timeline.lendTo(this).save();
  }

  advance(cycles: number): void {
    this.timeline.advance(this, cycles);
  }

  /** Goes to a cycle, or to the last if the test ends sooner. */
  *seek(cycle: number): Job {
    const { timeline } = this;
    const checkpoint = timeline.checkpointAtOrBefore(cycle);
    if (this.cycle > cycle || this.cycle < checkpoint.cycle) timeline.lendTo(this).restore(checkpoint);
    const cyclesLeft = (): number => Math.min(cycle, timeline.run.lastCycle) - this.cycle;
    for (let left = cyclesLeft(); left > 0; left = cyclesLeft()) {
      this.advance(Math.min(left, timeline.stride));
      if (this.cycle < cycle) yield;
    }
  }
}
