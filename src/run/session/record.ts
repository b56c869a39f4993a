import { inSlices } from '../../base';
import type { Puzzle, Refusal } from '../../model';
import { Machine } from '../engine/machine';
import { TestRun } from '../engine/test-run';

const MOST_SLICES = 250;
const VALUES_WITHOUT_INPUT = 20;
/** A board that writes nothing in this last share of a test has stopped writing, though it may not have stalled. */
const QUIET_SHARE = 0.1;

export interface Recorded {
  readonly outputs: ReadonlyMap<string, readonly number[]>;
  /** Set if the board never stopped writing, and each stream was cut to this length. */
  readonly cutTo?: number;
}

/**
 * What the board writes for a test's inputs. A board that writes for ever, as one with a constant does, gets a value for each
 * input step. It would fail a strict test that was cut short, so that is refused.
 */
export async function recordOutputs({ board, tests, limits }: Puzzle, index: number, seed: number): Promise<Recorded | Refusal> {
  const test = { ...tests.at(index), outputs: new Map<string, number[]>() };
  const run = new TestRun(new Machine(board, seed), test, limits.cycles);
  let slices = 0;
  await inSlices(run.finishing(), () => ++slices > MOST_SLICES);
  const steps = [...test.inputs.values()].reduce((most, { length }) => Math.max(most, length), 0) || VALUES_WITHOUT_INPUT;
  const hasStopped = run.result?.stalledAt !== undefined || run.recorder.lastWrittenAt <= (1 - QUIET_SHARE) * run.machine.cycle;
  const endless = !hasStopped && run.outputs.some(({ count }) => count > steps);
  if (limits.strict && (endless || run.outputs.some(({ count, values }) => count > values.length)))
    return {
      refusal: 'The board does not stop writing, so it would fail any strict test. Make it fall silent after its last value.',
    };
  const written = run.outputs.filter(({ count }) => count > 0 || limits.strict);
  return {
    outputs: new Map(written.map(({ name, values }) => [name, endless ? values.slice(0, steps) : values])),
    cutTo: endless ? steps : undefined,
  };
}
