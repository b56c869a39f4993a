import type { Test } from '../../model';
import type { Bounds } from './bounds';
import type { Program } from './program';
import { isInStep, slackAt } from './samples';
import { longestOf, Simulation } from './simulation';

const MOST_STEPS = 2_000;
const MOST_STEPS_A_TEST = 40;
/** So many steps tell a search which way to go. The others only check what it finds. */
export const PROBES = 32;
/** A test's first step has no earlier values, so it tells apart formulas that are otherwise the same. */
const FIRST_STEP_PROBES = 3;

interface Step {
  readonly test: number;
  readonly index: number;
  readonly wanted: number;
  readonly slack: number;
}

/** The steps of the tests as a table, for an output that has one value in each. The first `PROBES` are the most telling. */
export class Steps {
  readonly wanted: Bounds;
  readonly isWhole: boolean;

  private constructor(
    private readonly tests: readonly Test[],
    private readonly steps: readonly Step[],
  ) {
    this.isWhole = steps.every(({ wanted }) => Number.isSafeInteger(wanted));
    const edge = (sign: number): Float64Array =>
      Float64Array.from(steps, ({ wanted, slack }) => (this.isWhole ? wanted : wanted + sign * slack));
    this.wanted = { least: edge(-1), most: edge(1) };
  }

  /** With `isTotal`, what is wanted is how much the output grows in each step. Nothing if the output is out of step. */
  static of(all: readonly Test[], stream: string, isTotal: boolean): Steps | undefined {
    const listing = all.filter(({ outputs }) => outputs.has(stream));
    if (!listing.every((test) => isInStep(test, stream))) return undefined;
    const tests = listing.filter(({ inputs }) => longestOf(inputs) > 0);
    const steps = tests.flatMap(({ outputs }, test) => {
      const values = outputs.get(stream)!.slice(0, MOST_STEPS_A_TEST);
      const before = (index: number): number => (isTotal ? (values[index - 1] ?? 0) : 0);
      return values.map((value, index) => ({ test, index, wanted: value - before(index), slack: slackAt(value) }));
    });
    return steps.length > 0 ? new Steps(tests, tellingFirst(steps.slice(0, MOST_STEPS))) : undefined;
  }

  get count(): number {
    return this.steps.length;
  }

  /** What a program's Out node gives in each step. */
  columnOf(program: Program): Float64Array {
    const simulation = new Simulation(program);
    const traces: number[][] = [];
    return Float64Array.from(this.steps, ({ test, index }) => {
      traces[test] ??= simulation.trace(this.tests[test]!, program.length - 1, MOST_STEPS_A_TEST);
      return traces[test][index]!;
    });
  }
}

/** Takes each wanted value in turn, so that one which is wanted nearly always does not fill the probes. */
function tellingFirst(steps: readonly Step[]): Step[] {
  const inTurn = (some: readonly Step[]): Step[] => {
    const counts = new Map<number, number>();
    const turns = some.map((step) => {
      const turn = counts.get(step.wanted) ?? 0;
      counts.set(step.wanted, turn + 1);
      return { step, turn };
    });
    return turns.sort((a, b) => a.turn - b.turn).map(({ step }) => step);
  };
  const firsts = inTurn(steps.filter(({ index }) => index === 0));
  const later = inTurn(steps.filter(({ index }) => index > 0));
  const probes = [...later.splice(0, PROBES - FIRST_STEP_PROBES), ...firsts.splice(0, FIRST_STEP_PROBES)];
  const ordered = [...probes, ...later, ...firsts];
  // Too few steps are repeated, to fill the probes.
  return Array.from({ length: Math.max(PROBES, ordered.length) }, (_, at) => ordered[at % ordered.length]!);
}
