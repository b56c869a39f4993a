import type { Job } from '../../base';
import { expectsOutput, type Board, type Puzzle, type Score, type Test, type Tile } from '../../model';
import { SuiteCheck } from '../../run';
import { withoutLeaks } from './leaks';
import { outsOf, type Program } from './program';
import { longestOf, Simulation } from './simulation';

const MOST_TESTS = 120;
const MOST_ITEMS = 20_000;

export const withOwnTiles = ({ board }: Puzzle, tiles: readonly Tile[]): Board =>
  board.withTiles([...board.tiles.filter(({ fixed }) => fixed), ...tiles]);

export const ownPartOf = ({ tiles, notes }: Board): Pick<Board, 'tiles' | 'notes'> => ({
  tiles: tiles.filter(({ fixed }) => !fixed),
  notes: notes.filter(({ fixed }) => !fixed),
});

/** Tries programs on the first tests, and boards on them all. */
export class Judge {
  /** The tests that programs are tried on. One that fails a board goes to the front. */
  readonly tests: Test[] = [];
  /** The streams in which some of them expect a value. Any other stays silent for lack of an Out tile. */
  readonly outputs: readonly string[];
  /** A rough count of the work done, mostly in cycles simulated. */
  work = 0;
  private failedLast: number | undefined;

  constructor(private readonly puzzle: Puzzle) {
    const { tests } = puzzle;
    for (let index = 0, items = 0; index < tests.count && this.tests.length < MOST_TESTS && items < MOST_ITEMS; index++) {
      const test = tests.at(index);
      if (!expectsOutput(test)) continue;
      this.tests.push(test);
      items += longestOf(test.inputs) + longestOf(test.outputs);
    }
    this.outputs = tests.streams.out.filter((stream) => this.tests.some(({ outputs }) => outputs.get(stream)?.length));
  }

  /** The latest cycle in which each Out node completes its stream, or a test that the program fails. */
  simulate(program: Program, mostTests = Infinity): { ends: number[] } | { failed: Test } {
    const simulation = new Simulation(program);
    const outs = outsOf(program);
    let ends = outs.map(() => 0);
    this.work += 100;
    for (const test of this.tests.slice(0, mostTests)) {
      const own = simulation.endsOf(test, outs, this.puzzle.limits.cycles);
      if (!own) return { failed: test };
      ends = ends.map((end, out) => Math.max(end, own[out]!));
      this.work += Math.max(...own);
    }
    return { ends };
  }

  /**
   * A constant goes on after the input has ended, which fails a strict test. Gives the program in which the tiles that it
   * feeds wait for their other operands, if there is such a need.
   */
  silenced(program: Program): Program | undefined {
    const { strict, forbid } = this.puzzle.limits;
    return strict && !forbid?.includes('needsAll') ? withoutLeaks(program) : undefined;
  }

  /** Runs the player's tiles in the engine, on every test. Gives their score if they pass. */
  run(tiles: readonly Tile[]): Job<Score | undefined> {
    return this.runBoard(withOwnTiles(this.puzzle, tiles));
  }

  *runBoard(board: Board): Job<Score | undefined> {
    const { puzzle } = this;
    const check = new SuiteCheck({ ...puzzle, board }, 0, { suspect: this.failedLast });
    for (const job = check.finish(); !check.failure && !job.next().done;) yield;
    const { failure, state } = check;
    if (!failure) return state.kind === 'passed' ? state.score : undefined;
    this.failedLast = failure.test;
    const known = this.tests.findIndex(({ name }) => name === failure.result.name);
    this.tests.unshift(known < 0 ? puzzle.tests.at(failure.test) : this.tests.splice(known, 1)[0]!);
    return undefined;
  }
}
