import { inSlices, workAt, type Job } from '../../base';
import { cellId, type Puzzle } from '../../model';
import { Timing, type ChosenRun, type TileTiming } from './timing';

/** A board up to this size gets its first slice of work at once, so that its marks go out with it and never flicker. */
const MOST_TILES_AT_ONCE = 300;
const MILLISECONDS_AT_ONCE = 4;
/** The rest waits, so that it holds up neither the board nor its verdict. */
const PAUSE_MILLISECONDS = 30;

/** One for each tile of a board, in its order. JSON has no `undefined`. */
export type TimingMarks = readonly (TileTiming | null)[];

/** Keeps a board's timing up to date through edits and changes of test, in slices that leave the thread free. */
export class LiveTiming {
  private subject: (ChosenRun & { readonly puzzle: Puzzle }) | undefined;
  private marks: TimingMarks = [];
  /** The latest timing that had answers. Its marks stay on show until a newer one has answers too. */
  private shown: Timing | undefined;

  /** `onChange` is called when a run that took more than one slice has ended. */
  constructor(private readonly onChange: () => void) {}

  /** What is known now. It stays the same list until more is known. */
  marksFor(puzzle: Puzzle, chosen: ChosenRun): TimingMarks {
    const { subject } = this;
    const { test } = chosen;
    const seed = puzzle.board.totals.unseeded ? chosen.seed : 0;
    if (subject?.puzzle !== puzzle || subject.test !== test || subject.seed !== seed) this.begin(puzzle, { test, seed });
    return this.marks;
  }

  stop(): void {
    this.subject = undefined;
  }

  private begin(puzzle: Puzzle, chosen: ChosenRun): void {
    const subject = { puzzle, ...chosen };
    this.subject = subject;
    const timing = new Timing(puzzle, chosen);
    const job = timing.measuring();
    const isDone = puzzle.board.totals.tiles <= MOST_TILES_AT_ONCE && workAt(job, MILLISECONDS_AT_ONCE).done;
    this.show(isDone || timing.hasBegun ? timing : this.shown, puzzle);
    const finish = (): void => void inSlices(this.finishing(job, timing, puzzle), () => this.subject !== subject);
    if (!isDone) setTimeout(finish, PAUSE_MILLISECONDS);
  }

  private *finishing(job: Job, timing: Timing, puzzle: Puzzle): Job {
    yield* job;
    this.show(timing, puzzle);
    this.onChange();
  }

  private show(timing: Timing | undefined, { board }: Puzzle): void {
    this.shown = timing;
    this.marks = board.tiles.map((tile) => timing?.at(cellId(tile)) ?? null);
  }
}
